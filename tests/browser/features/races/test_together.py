"""The Together page: quick match, and codes."""

import re
import time

from playwright.sync_api import expect

from tests.api import RemotePlayer, ok, player_in
from tests.browser.contests import at_table, check_screen, named, open_together
from tests.browser.site import heading, press
from tests.browser.table_page import TablePage, sit_down

FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~"))}


def type_code(page, code):
    page.get_by_label("Have a code?").fill(code)
    page.keyboard.press("Enter")


def test_a_lone_player_is_racing_within_15_seconds_of_one_tap(page, server):
    """The waits are the real ones, because they are what is tested."""
    open_together(page)
    tapped = time.monotonic()
    press(page, "Quick match")
    expect(heading(page, "Finding an opponent")).to_be_visible()
    check_screen(page)
    at_table(page)
    assert time.monotonic() - tapped < 15
    expect(page.locator(".rival", has_text="Computer (easy)")).to_have_attribute("data-state", "computer")


def test_a_quick_match_is_cancelled_or_shows_who_has_come(page, server):
    rival = named(RemotePlayer(server), "Bea")
    open_together(page)
    check_screen(page)
    press(page, "Quick match")
    press(page, "Cancel")
    expect(page.get_by_label("Have a code?")).to_be_visible()
    assert ok(player_in(page, server).get("/races"))["results"] == []
    press(page, "Quick match")
    expect(heading(page, "Finding an opponent")).to_be_visible()
    ok(rival.post("/races/quick"))
    expect(page.locator(".legend")).to_contain_text("Bea")
    expect(heading(page, "Get ready")).to_be_visible()


def test_a_friend_joins_by_the_lobbys_code(new_page, server):
    host, guest = new_page(), new_page()
    open_together(host)
    press(host, "Play with friends")
    code = host.locator(".spoken-code").inner_text()
    open_together(guest)
    type_code(guest, "ZZZ ZZZ")
    expect(guest.get_by_role("alert")).to_contain_text("No race has that code")
    type_code(guest, code.lower().translate(FULL_WIDTH))
    expect(guest.get_by_role("button", name="Leave")).to_be_visible()
    expect(guest).to_have_url(host.url)
    expect(host.get_by_text("2 of 8 seats")).to_be_visible()


def test_a_code_moves_a_player_once_and_the_first_device_is_told(new_page, server):
    old, new = new_page(), new_page()
    table = sit_down(old, server, moves="s")
    table.share("Move to a new phone")
    press(old, "Show a code")
    code = old.locator(".spoken-code").inner_text()
    assert re.fullmatch(r"\w{4}-\w{4}", code)
    check_screen(old)
    open_together(new)
    type_code(new, code)
    expect(old.get_by_role("dialog")).to_contain_text("Your code has been used")
    expect(old.locator(".spoken-code")).to_have_count(0)
    press(new, "Link this device")
    expect(TablePage(new).message).to_contain_text("Your progress is back")
    assert at_table(new).game_id == table.game_id
    open_together(new)
    type_code(new, code)
    expect(new.get_by_role("alert")).to_contain_text("used or more than 5 minutes old")
