"""The review as an analysis board: side lines, their chances, and the way back to the game."""

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import play_all
from tests.api import ok
from tests.browser.contests import check_screen
from tests.browser.features.review.test_mistakes import BLUNDER, DRAW, MOVES, SEED, percent
from tests.browser.features.review.test_page import refusal
from tests.browser.site import press
from tests.browser.table_page import sit_down

STEM = MOVES[:BLUNDER]


@pytest.fixture
def table(page, server):
    """The review of a resigned game, at its blunder."""
    table = sit_down(page, server.wait_for_solver(), SEED, DRAW, MOVES, speed="off")
    table.game = table.player.resign({"id": table.game_id})
    page.goto(f"/games/{table.game['id']}/review")
    expect(page.locator("#note")).to_contain_text("Blunder")
    return table


def advice(table, line):
    return ok(table.player.post(f"/games/{table.game['id']}/advice", line=line))


def expect_line(table, line, side):
    table.expect_table_shown(play_all(deal(SEED, DRAW), line))
    expect(table.page.locator(".side-name")).to_have_count(int(side))
    expect(table.button("Back to the game")).to_have_count(int(side))
    if side:
        expect(table.page.locator(".chances-figure b")).to_have_text(percent(advice(table, line)["chance"]))


def test_a_side_line_is_played_stepped_through_and_left_and_survives_back_and_reload(page, table):
    page.keyboard.press("Home")
    table.tap("stock")
    expect_line(table, ["s"], side=True)
    option = next(each["moves"] for each in advice(table, ["s"])["options"] if len(each["moves"]) > 1)
    page.locator(f'.chances-later [data-move="{" ".join(option)}"]').click()
    page.locator(".chances-later .picked").click()
    line = ["s", *option]
    expect_line(table, line, side=True)
    check_screen(page)

    press(page, "Previous move")
    expect_line(table, line[:-1], side=True)
    page.reload()
    expect_line(table, line[:-1], side=True)
    page.keyboard.press("ArrowRight")
    expect_line(table, line, side=True)
    page.go_back()
    expect_line(table, [], side=False)
    page.go_forward()
    expect_line(table, line, side=True)

    press(page, "Back to the game")
    expect_line(table, [], side=False)
    expect(page.locator("#chances, .chance-labels").filter(visible=True)).to_have_count(0)
    table.wait_for("() => !history.state")
    assert table.player.read(table.game)["version"] == len(MOVES)


def test_the_better_move_is_played_out_with_the_moves_that_follow(page, table):
    better = advice(table, STEM)["options"][0]["moves"]
    reply = advice(table, STEM + better)["options"][0]
    press(page, "Show the answer")
    press(page, "Play it out")
    expect_line(table, STEM + better + reply["moves"] + reply["then"], side=True)
    page.keyboard.press("Escape")
    expect_line(table, STEM, side=False)


def test_a_try_at_a_mistake_hides_the_chances_until_a_card_has_moved(page, table):
    table.tap("stock")
    expect(page.locator("#note")).to_contain_text("Your turn")
    expect(page.locator("#chances")).to_be_hidden()
    page.keyboard.press("u")
    table.drag("9H", "3")
    expect(page.locator("#note")).to_contain_text("Not that one")
    expect_line(table, MOVES, side=True)


def test_the_cards_move_on_while_the_coach_is_busy_limited_or_out_of_reach(page, table):
    held, status = [], page.locator(".chances-status")
    page.route("**/advice", lambda route: held.append(route))
    page.keyboard.press("Home")
    with page.expect_request("**/advice"):
        page.keyboard.press("s")
    for turns, answer in enumerate((refusal(503, "busy"), refusal(429, "rate_limited")), 2):
        page.keyboard.press("s")
        table.expect_table_shown(play_all(deal(SEED, DRAW), ["s"] * turns))
        assert len(held) == 1  # one request at a time
        with page.expect_request("**/advice"):
            held.pop().fulfill(**answer)
        expect(status).to_contain_text("is busy")
    with page.expect_request("**/advice"):
        held.pop().abort()
    expect(status).to_contain_text("cannot be reached")
    page.keyboard.press("s")
    held.pop().continue_()  # it answers for the table before
    page.unroute("**/advice")
    expect_line(table, ["s"] * 4, side=True)


def test_the_cards_take_no_move_until_the_coach_has_been_asked(page, server):
    table = sit_down(page, server, SEED, DRAW, MOVES[:1], speed="off")
    game = {"id": table.game_id}
    page.goto(f"/games/{game['id']}/review")
    press(page, "Cancel")
    table.tap("stock")
    page.keyboard.press("s")
    expect_line(table, MOVES[:1], side=False)
    assert not table.player.read(game)["assisted"]
