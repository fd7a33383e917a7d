"""Carrying a game, or all progress, to another browser."""

import re
from datetime import timedelta

import httpx
import pytest
from playwright.sync_api import expect

from games.features.daily.calendar import newest_date
from tests.api import RemotePlayer, ok, player_in, winning_moves
from tests.browser.contests import play_out
from tests.browser.site import figure, heading, press, shown_link
from tests.browser.table_page import LESSONS, TablePage, sit_down
from tests.server import wait_until

PLAIN_HTTP = "for (const name of ['clipboard', 'share']) delete Navigator.prototype[name];"


def win_daily(player, day):
    """The ranked attempt hides its seed, so resign it and win the second."""
    seed = player.resign(player.start(daily=day.isoformat()))["seed"]
    player.win(player.start(daily=day.isoformat()), seed)


def test_level_one_won_here_joins_the_progress_of_a_second_browser(new_page, server):
    first, second = new_page(), new_page()
    ok(player_in(first, server).patch("/me", preferences={"taught": LESSONS, "speed": "off"}))
    first.goto("/levels")
    press(first, "Play level 1")
    table = TablePage(first).wait_until_live()
    game = table.saved_game()
    play_out(table, player_in(first, server), game["seed"], winning_moves(game["seed"], 1))
    expect(table.root).to_have_attribute("data-status", "won")
    table.share("Move to a new phone")
    link = shown_link(first)
    own = player_in(second, server)
    own.win(own.start(seed="win21", draw=3))

    second.goto(link)
    expect(second.get_by_text("with 1 game played (1 won)")).to_be_visible()
    expect(second.get_by_text("The 1 game you have played here is added.")).to_be_visible()
    assert own.me()["stats"]["won"] == 1, "nothing is merged before the player agrees"
    press(second, "Link this device")
    second.wait_for_url("**/games/*")

    for page in (first, second):
        page.goto("/games")
        expect(page.locator(".game-row h3")).to_have_text([re.compile("win21"), "Level 1"])
    second.goto("/levels")
    expect(heading(second, "1 of 12 won")).to_be_visible()


def test_a_new_phone_ends_with_both_histories_and_one_streak(new_page, server):
    server.wait_for_solver()
    today, old, page = newest_date(), RemotePlayer(server), new_page(timezone_id="Pacific/Kiritimati")
    win_daily(old, today - timedelta(days=1))
    win_daily(player_in(page, server), today)
    link = old.link("player")["url"]

    page.goto(link)
    press(page, "Link this device")
    page.wait_for_url("**/games/*")
    page.goto(link)  # a second time, there is nothing to ask and nothing to add
    page.wait_for_url("**/games/*")

    page.goto("/stats")
    expect(figure(page, "Won")).to_have_text("2")
    expect(figure(page, "Daily streak")).to_have_text("2")


def test_a_link_survives_a_chat(page, server):
    owner = RemotePlayer(server)
    game = owner.start(seed="win21")
    address, token = owner.link("game", game)["url"].split("#")
    bot = httpx.get(f"{address}#{token}", headers={"User-Agent": "ChatPreviewBot"}, verify=False)
    assert 'property="og:title"' in bot.text
    assert not bot.cookies

    for mangled in (
        f"{address}?utm_source=chat&fbclid=Iw_A-R#{token}",
        f"{address}#{token}?utm_source=chat",
        f"{address}#{token}.",
        f"{address}#{token})%20",
    ):
        page.context.clear_cookies()
        page.goto(mangled)
        page.wait_for_url(f"**/games/{game['id']}")
        assert TablePage(page).wait_until_live().game_id == game["id"]


def test_a_new_phone_opens_on_this_game(new_page, server):
    first, second = new_page(), new_page()
    table = sit_down(first, server)
    table.player.start(seed="a later game")
    table.share("Move to a new phone")
    everything = shown_link(first)
    expect(first.get_by_text("works only on this computer")).to_be_visible()
    expect(first.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)

    press(first, "Close")
    table.share("This game only")
    assert shown_link(first) != everything
    press(first, "Close")
    table.share("Move to a new phone")
    assert shown_link(first) == everything
    assert [link["kind"] for link in ok(table.player.get("/links"))["results"]] == ["game", "player"]

    second.goto(everything)
    press(second, "Link this device")
    second.wait_for_url(f"**/games/{table.game_id}")


def test_a_revoked_link_is_withdrawn_here_and_explained_there(new_page, server):
    first, second = new_page(), new_page()
    sit_down(first, server).share("Let someone watch")
    link = shown_link(first)

    first.get_by_text("Your links").click()
    press(first, "Revoke")
    press(first, "Make a new link")

    assert shown_link(first) != link
    second.goto(link)
    expect(heading(second, "This link does not open")).to_be_visible()


def test_a_link_waits_for_the_network(page, server):
    owner = RemotePlayer(server)
    game = owner.start(seed="win21")
    page.route("**/api/v1/**", lambda route: route.abort(), times=1)

    page.goto(owner.link("watch", game)["url"])
    press(page, "Try again")

    page.wait_for_url(f"**/games/{game['id']}")


def test_copy_works_without_the_clipboard_interface(page):
    page.add_init_script(PLAIN_HTTP)
    page.goto("/settings")
    press(page, "Move to a new phone")
    link = shown_link(page)

    press(page, "Copy")

    expect(page.get_by_text("Link copied.")).to_be_visible()
    press(page, "Close")
    expect(page.locator("#name")).not_to_be_empty()
    page.locator("#name").focus()
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+v")
    expect(page.locator("#name")).to_have_value(link)


@pytest.mark.parametrize("way", ["sheet", "clipboard", "selection"])
def test_text_is_shared_in_the_best_way_there_is(page, way):
    abilities = {
        "sheet": "navigator.share = async ({ text, url }) => { window.sent = `${text}\\n${url}`; };",
        "clipboard": "navigator.clipboard = { writeText: async (text) => { window.sent = text; } };",
        "selection": "document.execCommand = () => false;",
    }
    page.add_init_script(PLAIN_HTTP + abilities[way])
    page.goto("/help")

    page.evaluate(
        "import('/static/js/widgets/clipboard.js').then((ui) => ui.shareText({ text: 'Won!', url: '/daily' }))"
    )

    assert wait_until(lambda: page.evaluate("window.sent ?? String(getSelection())")) == "Won!\n/daily"
