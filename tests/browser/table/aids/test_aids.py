"""The two tools that are not coaching: the stock view, and "What can move?"."""

from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import legal_moves, moving_cards, play, play_all
from tests.browser.axe import check_access, check_fit
from tests.browser.table.test_layout import on_screen, resize
from tests.browser.table_page import guest_of, moment, sit_down

SHOWN = """(selector) => [...document.querySelectorAll(`.stock-cards > ${selector}`)]
    .map((cell) => cell.querySelector(".small-card").dataset.smallCard ?? null)"""


def marked(page, which):
    return page.evaluate(SHOWN, f':has([data-pass="{which}"]:not([hidden]))')


def rest_of_pass(table):
    """The cards that the engine brings up, and the table with its waste turned over."""
    cards = []
    while table.stock:
        table = play(table, "s")
        cards.append(table.waste[-1])
    return cards, play(table, "s")


def next_pass(table):
    return rest_of_pass(rest_of_pass(table)[1])[0]


def expect_seen(page, cards):
    expect(page.locator(".stock-cards [data-small-card]")).to_have_count(len(cards))
    assert page.evaluate(SHOWN, "*") == [*cards, *[None] * (34 - len(cards))]


def test_the_stock_view_shows_what_was_turned_after_an_undo_a_reload_and_on_another_device(new_page, server):
    page, other = new_page(), new_page()
    table = sit_down(page, server, speed="off")
    turned = play_all(deal("win21", 3), ["s"] * 3).waste
    table.button("More help").click()
    check_access(page)
    page.get_by_role("switch", name="Stock view").click()
    expect(page.get_by_role("region", name="Stock view")).to_contain_text("34 cards have not been turned")
    expect_seen(page, [])
    # The last turn leaves nothing to redo, so only the log knows of the other two.
    for key in "sssbs":
        page.keyboard.press(key)
    expect_seen(page, turned)
    assert table.saved_game()["line"] == "s1"
    page.reload()
    expect_seen(page, turned)
    guest_of(other, table, "game")
    other.keyboard.press("v")
    expect_seen(other, turned)
    table.button("Close the stock view").click()
    expect(page.locator("#stock-panel")).to_be_hidden()
    assert not table.saved_game()["assisted"]


def test_the_stock_view_marks_each_pass_and_fits_beside_the_board(page, server):
    def out_of_step(table, move):
        mid_pass = table.turned % 3 and len(table.stock) > 6 and len(table.stock + table.waste) < 28
        return table.draw == 3 and move[0] == "w" and mid_pass

    position, move = moment(out_of_step)
    table = sit_down(page, server, *position, speed="off")
    page.keyboard.press("v")
    expect(page.locator(".stock-cards .top")).to_be_visible()
    now = table.model
    assert page.evaluate(SHOWN, ".top") == [now.waste[-1]]
    assert marked(page, "thisPass") == rest_of_pass(now)[0]
    assert marked(page, "nextPass") == next_pass(now)
    assert marked(page, "withoutTop") == next_pass(play(now, move)) != next_pass(now)
    table.play([move])
    assert marked(page, "nextPass") == next_pass(table.model)
    check_access(page)
    check_fit(page)
    for size in [(320, 480), (667, 320), (1440, 900)]:
        resize(table, *size)
        on_screen(page, ".pile, .small-card, .stock-legend span, #table button")


def test_what_can_move_works_offline_and_names_no_card_that_was_never_turned(page, server):
    table = sit_down(page, server, "café ♠", 3, speed="off")
    page.keyboard.press("l")
    expect(table.prompt).to_contain_text("34 cards have not been turned yet.")
    expect(table.prompt).not_to_contain_text("Ace of hearts")
    page.context.set_offline(True)
    table.play("s", by="key")
    page.keyboard.press("l")
    expect(table.prompt).to_contain_text("Ace of hearts to its foundation.")
    movable = {
        card for move in legal_moves(table.model) if move != "s" for card in moving_cards(table.model, move)
    }
    outlined = page.locator(".hint-from").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert set(outlined) == movable
    page.keyboard.press("u")
    page.keyboard.press("l")
    expect(table.prompt).to_contain_text("From the stock: Ace of hearts in 1 turn.")
    page.context.set_offline(False)
    assert not table.saved_game()["assisted"]
