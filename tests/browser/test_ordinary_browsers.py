"""Browsers as people really have them set up."""

import json
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from playwright.sync_api import expect

from tests.api import RemotePlayer
from tests.browser.conftest import QUIET
from tests.browser.site import press
from tests.browser.table_page import TablePage, sit_down
from tests.services import wait_until

CARD_WIDTH = "document.querySelector('[data-card]').getBoundingClientRect().width"


def test_blocked_cookies_are_named(browser, chromium_path, server, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    options = {"executable_path": chromium_path, "args": QUIET, "base_url": server.url}
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.goto("/")
        expect(page.locator("#panel")).to_contain_text("allow cookies")
        page.goto("/levels")
        press(page, "Play level 1")
        expect(page.get_by_text("allow cookies")).to_be_visible()


def test_two_servers_on_one_host_each_keep_their_player(page, server, own_server):
    own_server.start()
    games = [TablePage(page).open(each.url).game_id for each in (server, own_server)]
    assert [TablePage(page).open(each.url).game_id for each in (server, own_server)] == games


def test_a_link_whose_hash_was_escaped_opens_and_its_token_is_in_no_log(page, server):
    owner = RemotePlayer(server)
    game = owner.start(seed="win21")
    link = owner.link("watch", game)
    page.goto(link["url"].replace("#", "%23"))
    page.wait_for_url(f"**/games/{game['id']}")
    httpx.put(f"{server.url}/robots.txt", trust_env=False, verify=False)  # marks how far the log has got
    wait_until(lambda: '"PUT", "route": "/robots.txt"' in server.log())
    assert link["token"] not in server.log()


def test_a_persian_locale_gets_one_calendar(new_page):
    page = new_page(locale="fa-IR")
    page.goto("/daily/2026-03-05")
    expect(page.locator("#month")).to_have_text("مارس ۲۰۲۶")
    expect(page.locator(".daily-hero time")).to_contain_text("مارس")


@pytest.mark.parametrize("days", [-4000, -2, 1, 3, 4000])
def test_a_wrong_clock_gets_todays_deal_and_a_word_about_it(new_page, days):
    hour = datetime.now(UTC).hour
    page = new_page(timezone_id=f"Etc/GMT{hour - 12:+d}")  # where it is about noon
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=days))
    today = (datetime.now(UTC) + timedelta(hours=12 - hour)).date()
    page.goto("/daily")
    expect(page.locator(".daily-hero time")).to_have_attribute("datetime", today.isoformat())
    expect(page.get_by_text("clock shows the wrong day")).to_be_visible()


def test_forced_colours_outline_the_empty_piles(new_page, server):
    page = new_page(forced_colors="active")
    sit_down(page, server)
    expect(page.locator('[data-pile="waste"] .slot')).to_have_css("border-top-style", "solid")


@pytest.mark.parametrize("window", [(1280, 1024), (1440, 900), (1920, 1080)])
def test_zooming_to_400_percent_makes_no_card_smaller(new_page, server, window):
    widths = []
    for zoom in (1, 4):
        page = new_page(viewport={"width": window[0] // zoom, "height": window[1] // zoom}, has_touch=False)
        table = sit_down(page, server, speed="off")
        widths.append(zoom * page.evaluate(CARD_WIDTH))
    assert widths[1] >= widths[0]
    table.pile("stock").click()
    table.button("Undo").click()
    table.expect_version(2)
