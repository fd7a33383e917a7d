"""Solving puzzles on the table: from the catalogue, and from the player's own blunder."""

import re

from playwright.sync_api import expect

from games.features.puzzles.catalogue import shipped
from games.rules.deal import deal
from games.rules.moves import play_all
from games.rules.table import Table
from tests.browser.contests import check_screen
from tests.browser.features.review.test_mistakes import DRAW, MOVES, SEED
from tests.browser.practice import PracticePage
from tests.browser.site import figure, press
from tests.browser.table_page import sit_down


def open_puzzle(page, wanted=lambda entry: True):
    entry = next(filter(wanted, shipped()))
    page.goto(f"/puzzles/{entry.id}")
    table = PracticePage(page)
    return table, table.shown_puzzle()


def test_a_blunder_comes_back_as_a_puzzle_and_is_solved(page, server):
    game = sit_down(page, server.wait_for_solver(), SEED, DRAW, speed="off")
    game.play(MOVES, by="key")
    game.saved_game()
    game.choose_from_menu("Resign")
    press(page.get_by_role("dialog"), "Resign")
    game.panel.get_by_text("Why did I lose?").click()
    link = page.get_by_role("link", name="Solve your blunder as a puzzle")
    expect(link).to_be_visible()

    def with_an_unfit_blunder(route):
        unfit = {
            "index": 0,
            "puzzle": None,
            "due": False,
            "reason": "no_reason",
            "why": "Move 1 makes no puzzle.",
        }
        route.fulfill(json={"blunders": [unfit, *route.fetch().json()["blunders"]]})

    page.route("**/games/*/puzzles", with_an_unfit_blunder)
    page.reload()
    expect(page.get_by_text("Move 1 makes no puzzle.")).to_be_visible()
    link.click()

    table = PracticePage(page)
    expect(table.note).to_contain_text("You went wrong on this table.")
    table.model = play_all(deal(SEED, DRAW), MOVES[:-1])
    table.expect_table_shown(table.model)
    table.answer(["3f"])
    expect(table.title).to_have_text("You found it It will not come back")
    table.press("Next puzzle")
    expect(table.note).to_contain_text("None of your own mistakes is waiting.")
    page.keyboard.press("Enter")
    expect(page.get_by_text("You have put 1 right.")).to_be_visible()


def test_a_wrong_answer_is_taken_back_and_a_right_one_plays_on(page):
    table, entry = open_puzzle(page, lambda entry: len(entry.outcomes[0].sequel) == 1)
    best, wrong = entry.outcomes[0], entry.outcomes[-1]
    expect(page.locator("#stock-panel .small-card")).to_have_count(len(table.model.stock + table.model.waste))
    check_screen(page)

    stock = table.pile("stock").bounding_box()
    table.answer(wrong.option.moves)
    expect(table.title).to_have_text(re.compile(r"No. Try again Rating \d+ \(-\d+\)"))
    expect(table.note).to_contain_text(f"and the best move {best.chance:.0%}.")
    expect(page.locator(".arrow.played")).to_have_count(1)
    table.expect_table_shown(table.model)
    table.tap("stock")
    assert table.pile("stock").bounding_box() == stock
    table.press("Start again")
    check_screen(page)

    table.answer(best.option.moves, by="key")
    expect(table.title).to_have_text("You found it Not rated again")
    expect(table.note).to_contain_text("This puzzle comes back on")
    expect(table.root).to_have_attribute("data-playing", "false")
    end = play_all(table.model, [*best.option.moves, *best.sequel[0].moves])
    expect(table.pile("reserve")).to_have_attribute(
        "aria-label", re.compile(f"{len(end.reserve) or 'empty'}")
    )
    expect(table.button("Next puzzle")).to_be_focused()
    table.press("All moves")
    expect(page.locator(".answer-list li")).to_have_count(len(entry.outcomes))
    check_screen(page)


def test_one_puzzle_leads_to_the_next_of_its_theme_and_back_leads_to_the_rating(page):
    page.goto("/puzzles")
    check_screen(page)
    page.locator(".themes li", has_text="Holding a card back").get_by_role("button").click()
    table, entry = PracticePage(page), None
    for right in (True, False):
        entry = table.shown_puzzle(other_than=entry)
        assert (entry.theme, page.url.split("/")[-1]) == ("holding", f"{entry.id}?theme=holding")
        table.answer(entry.outcomes[0 if right else -1].option.moves, by="key")
        expect(table.title).to_contain_text("Rating")
        if not right:
            table.press("Show me")
            expect(table.title).to_contain_text("The best move")
        table.press("Next puzzle")
    table.shown_puzzle(other_than=entry)
    expect(page.locator(".arrow")).to_have_count(0)

    page.go_back()
    expect(figure(page, "Tried")).to_have_text("2")
    expect(page.locator(".trend-plot .dot")).to_have_count(2)
    expect(page.locator(".themes")).to_contain_text("1 of 2 solved")
    check_screen(page)


def test_a_tap_never_chooses_a_place_for_the_player(page):
    def has_two_places(entry):
        best, *others = (each.option for each in entry.outcomes)
        return not best.turns and any(not each.turns and each.move == f"{best.move[0]}f" for each in others)

    table, entry = open_puzzle(page, has_two_places)
    best = entry.outcomes[0].option
    for _ in range(2):
        table.tap(best.card(table.model))
        expect(page.locator(".try-message")).to_contain_text("Choose a place")
    table.tap(best.move[1])
    expect(table.title).to_contain_text("You found it")


def test_an_answer_without_a_network_is_sent_again(page):
    table, entry = open_puzzle(page)
    page.context.set_offline(True)
    table.answer(entry.outcomes[0].option.moves, by="key")
    expect(table.title).to_have_text("Your answer was not checked")
    page.context.set_offline(False)
    table.press("Try again")
    expect(table.title).to_have_text(re.compile(r"You found it Rating \d+ \(\+\d+\)"))


def test_a_card_that_was_turned_past_is_brought_back_from_the_stock_view(page):
    def needs_this_pass(entry):
        table = Table.from_text(entry.table)
        return (
            table.draw == 3
            and len(table.waste) % 3
            and table.stock[3:]
            and entry.outcomes[0].option.turns == 1
        )

    table, entry = open_puzzle(page, needs_this_pass)
    best = entry.outcomes[0].option
    table.answer(["s"] * (-(-len(table.model.stock) // 3) + 1), by="key")
    expect(page.locator(".try-message")).to_contain_text("will not come up again")
    page.locator(".stock-cards > span").nth(table.model.talon.index(best.card(table.model))).click()
    table.model = play_all(table.model, ["s"])
    table.answer([best.move], by="key")
    expect(table.title).to_contain_text("You found it")
