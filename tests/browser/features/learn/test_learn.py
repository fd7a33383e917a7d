"""The six guided tables."""

from playwright.sync_api import expect

from games.rules.moves import play
from tests.browser.contests import check_screen
from tests.browser.practice import PracticePage
from tests.browser.table_page import LESSONS, moment, sit_down

TAPS = {
    "The base rank": "7S 8H",
    "Ranks go round": "AS KC",
    "A column moves whole": "9H",
    "The reserve fills gaps": "5D TH",
    "The stock": "stock stock 9D TD",
    "Gaps, once the reserve is gone": "QH 2S KH",
}


def test_a_newcomer_is_offered_the_tables_at_the_first_surprise(page, server):
    position, move = moment(
        lambda table, move: move[0] in "1234" and len(play(table, move).reserve) < len(table.reserve)
    )
    table = sit_down(page, server, *position, taught=[name for name in LESSONS if name != "refill"])
    table.play([move])
    table.prompt.get_by_role("link", name="Guided tables").click()
    expect(PracticePage(page).title).to_have_text(next(iter(TAPS)))


def test_a_newcomer_taps_through_the_tables(page):
    table = PracticePage(page)
    page.goto("/learn")
    for number, (title, taps) in enumerate(TAPS.items(), 1):
        expect(table.title).to_have_text(title)
        expect(page.locator("#fact")).to_have_text(f"{number} of 6")
        for name in taps.split():
            expect(
                page.locator(f'.hint-from[data-card="{name}"], [data-pile="{name}"] .hint-from')
            ).to_be_visible()
            table.tap(name)
        expect(table.title.locator(".good")).to_be_visible()
        if number < len(TAPS):
            table.press("Next table")
    check_screen(page)
    page.get_by_role("link", name="Play a game").click()
    expect(page.locator("#kind")).to_contain_text("Level 1")
    assert "base" in page.request.get("/api/v1/me").json()["preferences"]["taught"]


def test_another_move_is_refused_and_a_reload_keeps_the_place(page):
    table = PracticePage(page)
    page.goto("/learn")
    table.tap("8H")
    expect(page.locator(".try-message")).to_contain_text("play the marked card")
    expect(table.pile("3").locator('[data-card="8H"]')).to_be_visible()
    check_screen(page)
    table.press("Skip")
    page.reload()
    expect(table.title).to_have_text("Ranks go round")
    page.goto("/learn#99")
    expect(table.title).to_have_text("The base rank")
    page.keyboard.press("1")
    page.keyboard.press("3")
    expect(table.button("Next table")).to_be_focused()
