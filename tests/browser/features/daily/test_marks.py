"""A player is told before they open something that would mark their ranked attempt."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from games.rules.deal import deck_for
from tests.api import RemotePlayer, ok, player_in
from tests.browser.contests import at_table, check_screen, daily_seed, link
from tests.browser.site import press
from tests.browser.table_page import TablePage

WARNING = "that attempt is marked as assisted"


@pytest.fixture
def daily(server):
    date = datetime.now(UTC).date().isoformat()
    return date, daily_seed(server, date)


def test_links_and_challenges_offer_the_daily_first(page, server, daily):
    date, seed = daily
    friend = RemotePlayer(server)
    game = friend.resign(friend.start(seed=seed))
    player_in(page, server)
    for kind in ("challenge", "watch"):
        url = friend.link(kind, game)["url"]
        page.goto(url)
        expect(page.get_by_text(WARNING)).to_be_visible()
        check_screen(page)
        link(page, "Play the daily first").click()
        expect(page.get_by_text("Your first attempt is the ranked one.")).to_be_visible()
    page.goto(friend.link("player")["url"])
    expect(page.get_by_text("Once they are linked, your ranked attempt")).to_be_visible()
    page.goto("/help")
    page.goto(url)
    press(page, "Open it anyway")
    at_table(page)
    page.goto(f"/daily/{date}")
    expect(page.get_by_text("You have already seen this deal")).to_be_visible()


def test_a_seed_or_a_typed_deck_asks_first(page, server, daily):
    date, seed = daily
    player = player_in(page, server)
    page.goto("/own-deal")
    page.locator("#cards").fill(" ".join(deck_for(seed)))
    press(page, "Solve it")
    expect(page.get_by_role("dialog")).to_contain_text(WARNING)
    press(page, "Play the daily first")
    expect(page).to_have_url(re.compile(f"/daily/{date}$"))

    page.goto(f"/?seed={seed}")
    expect(page.get_by_role("dialog")).to_contain_text(WARNING)
    check_screen(page)
    page.keyboard.press("Escape")
    TablePage(page).wait_until_live().open_deal_form()
    page.get_by_label("From a seed").check()
    page.get_by_role("textbox", name="Seed").fill(seed)
    page.keyboard.press("Enter")
    expect(page.get_by_text(WARNING)).to_be_visible()
    assert not ok(player.get(f"/daily/{date}"))["shown"]
    press(page, "Open it anyway")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert player.start(daily=date)["assisted"]
