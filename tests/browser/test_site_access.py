"""Axe in both themes, reflow and target size, on each screen and dialog around the table."""

import pytest
from playwright.sync_api import expect

from games.core.pages.errors import server_error
from tests.api import RemotePlayer, ok, player_in
from tests.browser.axe import check_access, check_fit
from tests.browser.site import heading, press, shown_link, win_levels
from tests.browser.table_page import sit_down

WIDE_NAME = "W" * 24

# Axe cannot judge text on a gradient, so the felt's colours are measured here.
FELT_CONTRAST = """() => {
    const probe = document.querySelector(".felt").appendChild(document.createElement("span"));
    const luminance = (token) => {
        probe.style.color = `var(${token})`;
        const parts = getComputedStyle(probe).color.match(/\\d+/g);
        const [r, g, b] = parts.map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const ratios = [];
    for (const theme of ["light", "dark"]) for (const table of ["green", "blue", "red", "slate", "plum"]) {
        Object.assign(document.documentElement.dataset, { theme, table, deck: theme === "dark" ? "two" : "four" });
        for (const ink of ["--on-felt", "--on-felt-muted", "--brass"]) {
            ratios.push(luminance(ink) / luminance("--felt"));
        }
        for (const suit of "CDHS") ratios.push(luminance("--card-face") / luminance(`--suit-${suit}`));
    }
    return Math.min(...ratios);
}"""


def check(page, ready):
    expect(ready.first).to_be_visible()
    check_access(page)
    check_fit(page)


@pytest.mark.parametrize("path", ["/help", "/help/tips", "/help/questions", "/nowhere"])
def test_a_page_without_a_script(page, path):
    page.goto(path)
    check(page, page.locator("h1"))


def test_the_error_page_and_its_way_to_try_a_link_again(page, server, rf):
    broken = server_error(rf.get("/link")).content
    page.route(
        "**/link", lambda route: route.fulfill(status=500, body=broken, content_type="text/html"), times=1
    )
    page.goto(RemotePlayer(server).link("player")["url"])
    check(page, heading(page, "We dropped the cards"))

    page.get_by_role("link", name="Try again").click()

    expect(heading(page, "Bring your progress here?")).to_be_visible()


def test_the_screens_of_a_player_with_a_past(page, server):
    player = player_in(page, server)
    win_levels(player, 2)
    player.link("watch", player.start(seed="W" * 64))
    RemotePlayer(server).redeem(player.link("player"))

    page.goto("/levels")
    check(page, page.locator(".level"))
    press(page, "Level 1")
    check(page, page.get_by_role("dialog"))

    page.goto("/games")
    check(page, page.locator(".game-row"))

    page.goto("/stats")
    page.get_by_text("Show the numbers").click()
    check(page, page.get_by_role("table"))

    page.goto("/settings")
    expect(page.locator(".entries")).to_have_count(3)
    check(page, page.locator(".entries"))
    press(page, "Delete my data")
    check(page, page.get_by_role("dialog"))


def test_the_empty_and_offline_states(page):
    page.goto("/games")
    check(page, heading(page, "No games yet"))

    page.route("**/api/v1/**", lambda route: route.abort())
    page.goto("/stats")
    check(page, heading(page, "No connection"))


def test_the_link_page(page, server):
    owner = RemotePlayer(server)
    ok(owner.patch("/me", name=WIDE_NAME))

    page.goto(owner.link("player")["url"])
    check(page, page.get_by_text(WIDE_NAME))

    page.goto("/link")
    check(page, heading(page, "Open a link"))

    page.goto("/link?cut#short")
    check(page, heading(page, "This link does not open"))


def test_the_sharing_and_settings_dialogs(page, server):
    table = sit_down(page, server)

    table.share("Move to a new phone")
    assert shown_link(page)
    page.get_by_text("Your links").click()
    check(page, page.get_by_role("button", name="Revoke"))
    page.keyboard.press("Escape")

    table.choose_from_menu("Settings")
    expect(page.get_by_label("The name that others see")).not_to_be_empty()
    check(page, page.get_by_role("switch"))


def test_text_stands_out_on_every_felt_and_every_card(page):
    page.goto("/help")

    assert page.evaluate(FELT_CONTRAST) >= 4.5
