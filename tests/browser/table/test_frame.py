"""What surrounds the cards: the six controls, the menu, and the words beside them."""

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from tests.api import ok, player_in
from tests.browser.table.test_layout import resize
from tests.browser.table_page import TablePage, guest_of, sit_down

SIX = ["menu", "daily", "new-game", "hint", "more-help", "undo"]
SCREENS = [(320, 568), (390, 844), (568, 320), (667, 320), (768, 1024), (1440, 900)]
CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .filter((each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight)
    .map((each) => each.id || each.ariaLabel || each.textContent)"""
# Each word must be on one line, on the screen, inside every box around it, and clear of every other word.
CUT_OFF = """() => {
    const words = [];
    for (const element of document.querySelectorAll(":is(.bar, .foot) *")) {
        if (!element.checkVisibility() || element.getBoundingClientRect().width <= 1) continue;
        for (const node of [...element.childNodes].filter((each) => each.data)) {
            for (const { 0: text, index } of node.data.matchAll(/[\\p{sc=Latin}\\d:/]+|\\S/gu)) {
                const range = new Range();
                range.setStart(node, index);
                range.setEnd(node, index + text.length);
                words.push({ text, element, lines: [...range.getClientRects()] });
            }
        }
    }
    // A line of text is a little taller than its letters.
    const ink = ({ left, right, top, bottom, height }) =>
        ({ left: left + 1, right: right - 1, top: top + height / 5, bottom: bottom - height / 5 });
    const inside = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isWhole = ({ element, lines }) => {
        const box = ink(lines[0]);
        for (let around = element; around.id !== "main"; around = around.parentElement)
            if (around.getClientRects().length && !inside(box, around.getBoundingClientRect())) return false;
        return lines.length === 1 && !words.some((other) => other.lines !== lines && meet(box, ink(other.lines[0])));
    };
    return words.length > 12 ? words.filter((word) => !isWhole(word)).map(({ text }) => text) : ["no words"];
}"""
BOXES = """() => [...document.querySelectorAll(".bar, .foot, .tool, #board")]
    .map((each) => JSON.stringify(each.getBoundingClientRect()))"""


def screens(table):
    for width, height in SCREENS:
        resize(table, width, height)
        yield width, height


def menu_entries(table):
    table.button("Menu").click()
    entries = table.page.locator(".table-menu .dialog-body :is(a, button)")
    expect(entries.first).to_be_visible()
    return [text.strip() for text in entries.all_inner_texts()]


def test_every_screen_has_the_same_six_controls(page):
    table = TablePage(page)
    page.goto("/")
    expect(table.prompt).to_contain_text("This deal starts at")
    for screen in screens(table):
        assert page.evaluate(CONTROLS) == SIX, screen


def test_the_first_lesson_points_to_played_before_for_as_long_as_the_menu_has_it(page):
    table = TablePage(page).open()
    pointer = table.prompt.get_by_text("Played before? Open the menu.")
    expect(pointer).to_be_visible()
    entries = menu_entries(table)
    assert (len(entries), entries[5]) == (10, "Played before?")
    page.keyboard.press("Escape")
    table.pile("stock").press("Enter")
    table.expect_version(1)
    expect(pointer).to_be_hidden()
    entries = menu_entries(table)
    assert len(entries) == 10
    assert "Played before?" not in entries


def test_the_menu_has_at_most_ten_entries_for_the_owner_a_guest_and_a_watcher(new_page, server):
    table = sit_down(new_page(), server, moves="s", rules="superior")
    places = ["Choose a game", "Daily", "Together", "Learn", "You"]
    assert menu_entries(table) == [*places, "Share", "Retry", "Review", "Resign", "Settings"]
    for kind in ("game", "watch"):
        entries = menu_entries(guest_of(new_page(), table, kind)[0])
        assert (entries[:5], entries[-1]) == (places, "Settings")
        assert len(entries) <= 10


@pytest.mark.parametrize("language", ["en", "de", "es", "ja"])
def test_no_word_is_cut_off_and_nothing_moves_as_the_words_change(new_page, server, language):
    owner, page = player_in(new_page(), server), new_page(locale=language)
    ok(owner.patch("/me", name="Ada"))
    game = owner.start(seed="win21", draw=3, rules="superior")
    player_in(page, server).redeem(owner.link("game", game))
    table = TablePage(page).open(f"/games/{game['id']}")
    expect(page.locator("#kind")).to_contain_text("Ada")
    before = {}
    for screen in screens(table):
        assert page.evaluate(CUT_OFF) == [], screen
        before[screen] = page.evaluate(BOXES)

    server.wait_for_solver()
    page.locator("#hint").click()
    expect(page.locator("#coached")).to_be_visible()
    page.route("**/moves", lambda route: route.abort())
    table.page.keyboard.press("s")
    expect(page.locator("#unsaved")).not_to_be_empty()
    for screen in screens(table):
        assert page.evaluate(CUT_OFF) == [], screen
        assert page.evaluate(BOXES) == before[screen], screen


def test_undo_repeats_while_it_is_held_and_not_once_more_when_it_is_let_go(page, server):
    table = sit_down(page, server, moves="s s s s s s", speed="off")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    table.button("Undo").hover()
    page.mouse.down()
    page.clock.run_for(1000)
    table.expect_version(6 + 3)
    page.mouse.up()
    page.clock.run_for(1000)
    table.expect_version(6 + 3)
    table.button("Undo").click()
    table.expect_version(6 + 4)


def test_one_undo_takes_back_a_whole_jump_through_the_stock_and_one_redo_makes_it_again(page, server):
    table = sit_down(page, server, moves="s s s s", speed="off")
    for _undo in range(4):
        page.keyboard.press("u")
    page.keyboard.press("v")
    page.locator("#stock-panel [role=button]").nth(11).click()
    table.expect_table()
    table.button("Undo").click()
    table.expect_table(deal("win21", 3))
    table.choose_aid("Redo")
    table.expect_table()
