"""The six guided tables."""

from playwright.sync_api import expect

from tests.browser.contests import check_screen
from tests.browser.practice import PracticePage

TAPS = {
    "The base rank": "7S 8H",
    "Ranks go round": "AS KC",
    "A column moves whole": "9H",
    "The reserve fills gaps": "5D TH",
    "The stock": "stock stock 9D TD",
    "Gaps, once the reserve is gone": "QH 2S KH",
}


def test_a_newcomer_is_offered_the_tables_and_taps_through_them(page):
    table = PracticePage(page).open()
    table.prompt.get_by_role("link", name="Learn by playing").click()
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
