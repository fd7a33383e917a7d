"""Reviewing a game, and going back to where it could be won."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import TURN, play_all
from tests.api import ok
from tests.browser.axe import check_access
from tests.browser.contests import arrive, at_table, check_screen, until_stuck
from tests.browser.site import heading, press
from tests.browser.table_page import FACE_UP, face_up, short_win, sit_down
from tests.reference import golden

THROWN_AWAY = ("win21", 3, until_stuck("win21", 3))


@pytest.fixture(autouse=True)
def _warm(server):
    server.wait_for_solver()


@pytest.fixture
def review(new_page, server):
    """Opens the review of a game that ended after these moves."""

    def open_review(seed, draw, moves, answer=None):
        page, player = arrive(new_page, server, "Student")
        game = player.play(player.start(seed=seed, draw=draw), moves)
        if game["status"] == "playing":
            player.resign(game)
        if answer:
            page.route("**/api/v1/games/*/review", lambda route: route.fulfill(json=answer))
        page.goto(f"/games/{game['id']}/review")
        return page

    return open_review


def expect_move(page, count):
    expect(page.get_by_role("slider")).to_have_value(str(count))


def expect_home(page, cards):
    expect(page.locator('[data-pile^="f"] [data-card]')).to_have_count(cards)


def test_a_winnable_deal_is_lost_reviewed_rewound_and_won_by_following_hints(page, server):
    seed, draw, moves = THROWN_AWAY
    table = sit_down(page, server, seed, draw, moves, speed="off")
    game = {"id": table.game_id}
    expect(table.panel).to_contain_text("No more moves")
    page.goto(f"/games/{game['id']}/review")
    expect(page.get_by_role("dialog")).to_contain_text(
        "if you play on afterwards, the game is marked as assisted"
    )
    press(page, "Cancel")
    assert not table.player.read(game)["assisted"]

    press(page, "Ask the coach")
    press(page.get_by_role("dialog"), "Ask the coach")
    losing = ok(table.player.post(f"/games/{game['id']}/review"))["losing_move"]
    number = sum(move != TURN for move in moves[: losing + 1])
    expect(heading(page, f"No win was left after move {number}")).to_be_visible()
    expect(page.locator("#accuracy")).to_contain_text("%")
    press(page, "Show that position")
    expect(page.locator("#note")).to_contain_text(f"Move {number} of")
    table.model = play_all(deal(seed, draw), moves[:losing])
    assert page.evaluate(FACE_UP) == face_up(table.model)
    expect(page.locator(".arrow")).to_be_attached()
    check_screen(page)

    press(page, "Rewind and play on")
    at_table(page).expect_table(table.model)
    while table.root.get_attribute("data-status") != "won":
        with page.expect_response("**/hint") as hint:
            page.keyboard.press("h")
        table.play(hint.value.json()["moves"], by="key")
    expect(table.panel).to_contain_text("It counts as an assisted win")


def test_the_winning_line_plays_from_the_losing_move(review):
    page = review(*THROWN_AWAY)
    press(page, "Show that position")
    expect(page.get_by_role("button", name="Rewind")).to_have_count(0)
    losing = int(page.get_by_role("slider").input_value())
    press(page, "Watch the winning line")
    expect(page.get_by_role("slider")).not_to_have_value(str(losing))
    page.set_viewport_size({"width": 320, "height": 480})
    expect(page.get_by_role("button", name="Pause")).to_be_in_viewport(ratio=1)
    press(page, "Pause")
    check_access(page)
    page.keyboard.press("End")
    expect_home(page, 52)
    press(page, "Back to the game")
    expect_move(page, losing)


def test_a_won_game_is_stepped_through_with_the_keyboard(review):
    seed, draw, moves = short_win()
    page = review(seed, draw, moves)
    expect(page.locator(".chance-graph")).to_be_visible()
    expect(page.locator("#proof")).to_be_hidden()
    card_moves = [count for count, move in enumerate(moves) if count and move != TURN]
    keys = [("Home", 0), ("ArrowLeft", 0), *(("Shift+ArrowRight", count) for count in card_moves[:6])]
    keys += [
        ("ArrowLeft", card_moves[5] - 1),
        ("Home", 0),
        ("End", len(moves)),
        ("ArrowLeft", len(moves) - 1),
    ]
    for key, count in keys:
        page.keyboard.press(key)
        expect_move(page, count)
        assert page.evaluate(FACE_UP) == face_up(play_all(deal(seed, draw), moves[:count]))
    page.keyboard.press("Space")
    expect(page.locator(".replay-caption")).to_have_text(re.compile("Last position .* 52 of 52 home"))
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.get_by_role("slider").fill("0")
    expect_home(page, 1)


def test_a_game_given_up_too_soon_shows_the_way_home(review):
    seed, draw, moves = short_win()
    page = review(seed, draw, moves[:20])
    expect(heading(page, "No move lost this game")).to_be_visible()
    press(page, "Watch the winning line")
    expect(page.locator(".timeline-mark")).to_have_text("Winning line")
    page.keyboard.press("End")
    expect_home(page, 52)


def test_a_lost_deal_says_so(review):
    page = review(*golden("stuck at the deal"))
    expect(heading(page, "This deal could not be won")).to_be_visible()
    expect(page.get_by_role("button", name="Watch the winning line")).to_have_count(0)


@pytest.mark.parametrize(
    ("found", "words"),
    [
        ({"deal": "unknown", "last_winnable": None}, "neither a win for this deal nor a proof"),
        ({"deal": "winnable", "last_winnable": 0}, "The deal could be won. Past there"),
    ],
)
def test_what_the_solver_could_not_decide_blames_no_move(review, found, words):
    """The answer is made up, since whether a search runs out of time depends on the machine."""
    seed, draw, moves = short_win()
    answer = {"moves": moves[:9], "verdict": "unknown", "losing_move": None, "better": None, "finish": None}
    page = review(seed, draw, moves[:9], answer | found)
    expect(heading(page, "The coach is not sure")).to_be_visible()
    expect(page.locator("#finding")).to_contain_text(words)
    expect(page.locator("#finding")).not_to_contain_text("mistake")


def test_a_chance_beside_a_proof_of_loss_is_explained(review):
    page = review("c3", 3, [])
    expect(heading(page, "This deal could not be won")).to_be_visible()
    expect(page.locator("#finding")).to_contain_text(re.compile(r"still gives you up to \d+%, because"))
    expect(page.locator("#note")).to_contain_text("to win, on what you could know")
    expect(page.locator("#moves")).to_contain_text("the order of the stock, which one look through it shows")
