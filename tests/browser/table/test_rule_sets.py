"""The five rule sets at the table, the traditional layout, and deals from elsewhere."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal, deck_for
from games.rules.moves import TURN, is_run, legal_moves, moving_cards, play, play_all
from games.rules.rule_sets import RULE_SETS
from games.variants.solve import solve_within
from tests.api import ok, player_in
from tests.browser.contests import check_screen
from tests.browser.site import figure, press
from tests.browser.table_page import LESSONS, TablePage, sit_down
from tests.reference import FAMILY_GAMES

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
SHUFFLING = FAMILY_GAMES[0]["moves"].split()
BEFORE_A_RUN = SHUFFLING[: SHUFFLING.index("21:4")]


def short_win(rules):
    """Where the rules allow runs, it moves some."""
    lines = {f"c{n}": solve_within(deal(f"c{n}", rules.default_draw, rules), 20_000).moves for n in range(25)}
    wins = [
        (seed, line) for seed, line in lines.items() if line and any(map(is_run, line[:50])) == rules.runs
    ]
    return min(wins, key=lambda win: len(win[1]))


@pytest.mark.parametrize(
    ("name", "by"),
    [("classic", "tap"), ("relaxed", "drag"), ("casino", "tap"), ("rainbow", "tap"), ("superior", "key")],
)
def test_a_game_is_chosen_and_won_under_each_rule_set(page, server, name, by):
    # A lesson that appears during the game can move a pile just before it is tapped.
    ok(
        player_in(page, server).patch(
            "/me", preferences={"taught": [each for each in LESSONS if each != "base"]}
        )
    )
    rules, table = RULE_SETS[name], TablePage(page).open()
    seed, line = short_win(rules)
    table.open_deal_form()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("radio", name="3", exact=True).check()
    dialog.get_by_role("radio", name=re.compile(f"^{rules.title} ")).check()
    dialog.get_by_role("radio", name="From a seed").check()
    dialog.get_by_role("textbox", name="Seed").fill(seed)
    page.keyboard.press("Enter")
    table.model = deal(seed, rules.default_draw, rules)
    table.expect_table()
    table.wait_until_still()
    table.play(line[:10], by)
    page.emulate_media(reduced_motion="reduce")  # waiting for every card to land would take most of the time
    table.play(line[10:], by)
    expect(table.panel).to_contain_text("You won!")
    assert (
        "The tally is +210. It is just for fun, and not money." in table.panel.inner_text()
    ) == rules.tally
    assert table.saved_game()["rules"] == name

    page.goto("/stats")
    expect(figure(page, "Won")).to_have_text("1")
    TablePage(page).open().open_deal_form()
    expect(dialog.get_by_role("radio", name=re.compile(f"^{rules.title} "))).to_be_checked()
    check_screen(page)


def test_the_stock_counts_the_passes_and_announces_the_last(page, server):
    table = sit_down(page, server, "c1", 3, [TURN] * 25, rules="casino")
    expect(page.locator("#tally")).to_have_text(re.compile("Tally −45 .*not money"))
    expect(table.pile("stock")).to_contain_text("1 pass left")
    table.play([TURN])
    expect(table.message).to_have_text("This is the last pass through the stock.")
    table.play([TURN] * 12)
    expect(table.pile("stock")).to_have_attribute("aria-label", "Stock, empty, No passes left")


def test_an_open_reserve_shows_every_card_on_a_small_phone(new_page, server):
    page = new_page(viewport={"width": 320, "height": 480})
    table = sit_down(page, server, "c1", rules="superior")
    table.expect_table()
    table.wait_until_still()
    boxes = [table.card(card).bounding_box() for card in table.model.reserve]
    assert min(lower["y"] - upper["y"] for upper, lower in pairwise(boxes)) >= 17
    table.tap(table.model.reserve[3])
    expect(table.message).to_have_text("Only the reserve's top card can be played.")
    check_screen(page)


def test_a_long_line_opens_and_is_undone_and_reviewed(page, server):
    line = [*BEFORE_A_RUN, *["21:4", "12:4"] * 400]
    table = sit_down(page, server, "f6", 1, line, rules="relaxed")
    table.expect_table()
    table.button("Undo").click()
    table.expect_table(play_all(deal("f6", 1, RULE_SETS["relaxed"]), line[:-1]))
    table.choose_from_menu("Review")
    expect(page.locator("#note")).to_contain_text("Last position")
    page.get_by_role("button", name="Cancel").click()
    page.keyboard.press("ArrowLeft")
    count = sum(move != TURN for move in line) - 1
    expect(page.locator("#note")).to_contain_text(f"Move {count} of {count}")


def test_a_refused_run_offers_the_same_deal_as_relaxed_once(page, server):
    table = sit_down(page, server, "f6", 1, BEFORE_A_RUN, taught=[each for each in LESSONS if each != "runs"])
    card = moving_cards(table.model, "21:4")[0]
    table.drag(card, "1")
    expect(table.prompt).to_contain_text("The Relaxed rules allow that move.")
    table.button("Restart this deal as Relaxed").click()
    table.expect_table(deal("f6", 1))
    assert table.saved_game()["rules"] == "relaxed"
    page.go_back()
    table.expect_table()
    table.wait_until_still()
    table.drag(card, "1")
    expect(table.message).to_contain_text("A column moves whole")
    expect(table.prompt).to_be_empty()


def only_shuffling():
    """Play every move but a shuffle, until the solver's own list of moves is empty."""
    from games.fair.variant_plans import plans_of

    for number in range(200):
        table, line = deal(f"c{number}", 3, RULE_SETS["superior"]), []
        while plans := plans_of(table):
            table, line = play_all(table, plans[-1].moves), [*line, *plans[-1].moves]
        if any(map(is_run, legal_moves(table))):
            return f"c{number}", line
    raise AssertionError("No such game.")


def test_the_table_says_when_only_shuffling_is_left(page, server):
    seed, line = only_shuffling()
    table = sit_down(page, server, seed, 3, line, rules="superior")
    expect(table.panel).to_contain_text("Only shuffling is left")
    table.panel.get_by_role("button", name="New game").click()
    table.expect_version(0)
    assert table.saved_game()["rules"] == "superior"


def test_a_wide_screen_has_the_traditional_layout(new_page, server):
    page = new_page(**DESKTOP)
    table = sit_down(page, server)
    stock, waste, reserve, column, home = (
        table.pile(name).bounding_box() for name in ("stock", "waste", "reserve", "1", "fC")
    )
    assert stock["x"] < waste["x"] < home["x"]
    assert stock["y"] == waste["y"] == home["y"] < reserve["y"] == column["y"]
    assert reserve["x"] < column["x"]
    page.mouse.click(700, 800, button="right")
    table.expect_table(play(table.model, TURN))


def test_the_large_print_deck_and_a_card_back_apply_at_once_and_stay(page, server):
    table = sit_down(page, server)
    table.choose_from_menu("Settings")
    page.get_by_role("switch", name="Large-print deck").check()
    page.get_by_role("radio", name="Stars").check()
    for _ in range(2):
        expect(table.pile("1").locator(".face use")).to_have_attribute("href", re.compile("large-cards"))
        expect(table.pile("stock").locator(".back use").last).to_have_attribute(
            "href", re.compile("back-stars")
        )
        table.wait_for("() => localStorage.getItem('canfield:unsaved-preferences') === '{}'")
        page.reload()


def test_an_address_opens_its_deal_or_says_what_is_wrong(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    table = TablePage(page).open("/?seed=Hello+World&draw=2&rules=superior&utm_source=chat")
    table.expect_table(deal("hello world", 2, RULE_SETS["superior"]))
    table.share("This deal")
    expect(page.locator("#toasts")).to_contain_text("Copied")
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == f"{server.url}/?seed=hello+world&draw=2&rules=superior"
    )
    table.open(f"/?deck={''.join(deck_for('c1'))}&draw=1&rules=casino.").expect_table(deal("c1", 1))
    table.open("/?seed=hello&rules=vegas")
    expect(table.message).to_contain_text(re.compile("could not be opened.*one of: classic"))
    assert len(ok(player_in(page, server).get("/games"))["results"]) == 2


def test_a_typed_deal_is_checked_solved_and_played(page, server):
    server.wait_for_solver()
    typed = ", ".join(deck_for("c1")).replace("T", "10").replace("D", "♦").lower()
    page.goto("/own-deal")
    page.get_by_label("The 52 cards").fill(typed.partition(",")[2])
    press(page, "Play it")
    expect(page.locator("#reading")).to_have_text(f"Missing from the deck: {deck_for('c1')[0]}.")
    file = {"name": "deal.txt", "mimeType": "text/plain", "buffer": typed.encode("utf-16")}
    page.get_by_label("Or open a file").set_input_files(file)
    expect(page.locator("#reading")).to_have_text("All 52 cards are there.")
    page.get_by_role("button", name="Solve it").press("Enter")
    page.get_by_role("button", name="Watch the winning line").press("Enter")
    page.get_by_role("button", name="To the end").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("52 of 52 home.")
    page.keyboard.press("Escape")
    check_screen(page)
    page.get_by_role("button", name="Play it").press("Enter")
    TablePage(page).wait_until_live().expect_table(deal("c1", 3))
