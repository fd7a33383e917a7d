"""Hint, "Can I still win?" and Rewind."""

import csv

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import legal_moves, play, play_all
from games.rules.outlook import is_stuck
from tests.browser.table_page import moment, sit_down
from tests.reference import DATA, golden


@pytest.fixture(autouse=True)
def _warm(server):
    server.wait_for_solver()


def follow_hint(table):
    """Asks, then does what the marks on the table say."""
    with table.page.expect_response("**/hint") as answer:
        table.button("Hint").click()
    for move in answer.value.json()["moves"] or answer.value.json()["homeward"]:
        source = {"s": "stock", "w": "waste", "r": "reserve"}.get(move[0], move[0])
        expect(table.pile(source).locator(".hint-from").first).to_be_attached()
        if move != "s":
            expect(table.page.locator(f'[data-pile^="{move[1]}"] .hint-to')).to_have_count(1)
        table.play([move], by="key")
    return answer.value.json()


def test_a_hint_points_at_each_turn_and_the_move_says_why_and_marks_the_game(page, server):
    table = sit_down(page, server, speed="off")
    expect(page.locator("#coached")).to_be_hidden()
    with page.expect_response("**/hint") as answer:
        table.button("Hint").click()
    expect(table.prompt).to_contain_text(answer.value.json()["why"])
    expect(page.locator("#coached")).to_be_visible()
    hints = [follow_hint(table) for _ in range(4)]
    assert any("s" in hint["moves"] for hint in hints)
    expect(page.locator(".hint-from, .hint-to")).to_have_count(0)


def test_a_hint_puts_back_a_card_that_was_waiting_for_a_place(page, server):
    position, _ = moment(lambda table, _move: sum(move[0] == "w" for move in legal_moves(table)) == 2)
    table = sit_down(page, server, *position)
    page.keyboard.press("w")
    expect(page.locator(".chosen")).to_have_count(1)
    page.keyboard.press("h")
    expect(table.prompt).not_to_be_empty()
    expect(page.locator(".chosen, .target")).to_have_count(0)


def thrown_away():
    """A winnable deal, played until it is stuck."""
    with (DATA / "verdicts.csv").open() as rows:
        seeds = [
            row["seed"] for row in csv.DictReader(rows) if (row["draw"], row["verdict"]) == ("3", "winnable")
        ]
    table, moves = deal(seeds[0], 3), []
    while not is_stuck(table):
        moves.append(min(legal_moves(table), key=lambda move: move == "s"))
        table = play(table, moves[-1])
    return seeds[0], 3, moves


def test_a_lost_game_is_rewound_in_one_step_to_where_it_can_be_won(page, server):
    seed, draw, moves = thrown_away()
    table = sit_down(page, server, seed, draw, moves, speed="off")
    losing = table.player.post(f"/games/{table.game_id}/review").json()["losing_move"]
    table.panel.get_by_role("button", name="Rewind").click()
    expect(table.prompt).to_contain_text("From here the game can be won.")
    table.model = play_all(deal(seed, draw), moves[:losing])
    table.expect_table()
    table.choose_aid("Can I still win?")
    expect(table.prompt).to_contain_text("Yes.")
    table.choose_aid("Rewind")
    expect(table.prompt).to_contain_text("No need to rewind.")

    table.play([moves[losing]])
    table.choose_aid("Can I still win?")
    expect(table.prompt).to_contain_text("No win is left from here.")
    table.prompt.get_by_role("button", name="Rewind").click()
    expect(table.prompt).to_contain_text("Back 1 move.")


def test_a_deal_that_never_had_a_win_says_so(page, server):
    table = sit_down(page, server, *golden("stuck at the deal"))
    table.choose_aid("Can I still win?")
    expect(table.prompt).to_contain_text("This deal could not be won.")
    table.button("Dismiss").click()
    expect(table.panel).to_contain_text("No more moves")


def test_doubt_is_told_honestly_and_a_busy_coach_is_asked_again(page, server):
    table = sit_down(page, server, "café ♠", 3, ["s"])
    guess = {"version": 1, "verdict": "unknown", "moves": ["wf"], "guess": True, "why": ""}
    page.route("**/hint", lambda route: route.fulfill(json=guess))
    page.route("**/review", lambda route: route.fulfill(json={"verdict": "unknown", "last_winnable": None}))
    table.button("Hint").click()
    expect(table.prompt).to_contain_text("only a guess")
    table.choose_aid("Can I still win?")
    expect(table.prompt).to_contain_text("Not sure.")
    table.button("Dismiss").click()
    table.choose_aid("Rewind")
    expect(table.prompt).to_contain_text("Not sure.")
    busy = {"error": {"code": "busy", "message": "The coach is busy."}}
    page.route("**/hint", lambda route: route.fulfill(status=503, json=busy), times=1)
    table.button("Hint").click()
    expect(table.message).to_contain_text("thinking")
    expect(table.prompt).to_contain_text("only a guess")
    expect(table.prompt).not_to_contain_text("under the reserve")
    peeked = {**guess, "verdict": "winnable", "guess": False, "peeked": True}
    page.route("**/hint", lambda route: route.fulfill(json=peeked))
    table.button("Hint").click()
    expect(table.prompt).to_contain_text("had to look under the reserve")


def test_a_move_made_while_a_hint_is_on_its_way_gets_a_hint_for_the_new_table(page, server):
    table = sit_down(page, server, speed="off")
    held = []
    page.route("**/hint", lambda route: held.append((route, route.fetch())), times=1)
    table.button("Hint").click()
    expect(table.message).to_contain_text("thinking")
    table.play("s")
    with page.expect_response(
        lambda answer: answer.url.endswith("/hint") and answer.json()["version"] == 1
    ) as second:
        held[0][0].fulfill(response=held[0][1])
    expect(table.prompt).to_contain_text(second.value.json()["why"])
    expect(page.locator("#coached")).to_be_visible()


def test_a_hint_on_a_deal_that_never_had_a_win_offers_no_rewind_and_brings_cards_home(page, server):
    table = sit_down(page, server, "hello", 3)
    table.button("Hint").click()
    expect(table.prompt).to_contain_text("This deal could not be won.")
    expect(table.prompt.locator(".primary")).to_have_text("New game")
    table.button("Dismiss").click()
    first = follow_hint(table)
    table.button("Hint").click()
    expect(table.prompt).to_contain_text(f"You can still end with {first['most_home']} cards home.")
    expect(table.prompt.locator(".primary")).to_have_count(0)
