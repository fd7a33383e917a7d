"""The offer of a recovery link, and the way back for someone who has played before."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.api import RemotePlayer, ok, player_in
from tests.browser.contests import check_screen, named
from tests.browser.site import heading, press, shown_link
from tests.browser.table_page import TablePage, short_win
from tests.server import wait_until

SEED, DRAW, MOVES = short_win()
SAVE = "Save my progress"


def win(player):
    return f"/games/{player.play(player.start(seed=SEED, draw=DRAW), MOVES)['id']}"


def expect_no_offer(page, path, last_question):
    """The offer is decided by the answer to this request."""
    with page.expect_response(re.compile(last_question)):
        table = TablePage(page).open(path)
    page.wait_for_load_state("networkidle")
    expect(table.panel.locator(".panel-actions > *")).to_have_text(["New game", "Share", "Review"])


def test_the_third_win_offers_a_link_once_and_its_file_brings_a_newcomer_back(new_page, server):
    old, new = new_page(), new_page()
    player = named(player_in(old, server), "Ada")
    win(player)
    expect_no_offer(old, win(player), r"/me\?today")
    table = TablePage(old).open(win(player))
    expect(table.panel.locator(".panel-actions > *")).to_have_text(["New game", SAVE, "Share"])
    check_screen(old)
    wait_until(lambda: "recovery" in player.me()["preferences"]["taught"])
    expect_no_offer(old.context.new_page(), win(player), "/links/mode.js")

    press(table.panel, SAVE)
    with old.expect_download() as download:
        old.get_by_role("link", name="Download").click()
    kept = Path(download.value.path()).read_text()
    assert shown_link(old) in kept
    check_screen(old)

    TablePage(new).open().choose_from_menu("Played before?")
    check_screen(new)
    new.get_by_label("Paste your recovery link").fill(kept)
    new.keyboard.press("Enter")
    expect(new.get_by_text("with 4 games played (4 won)")).to_be_visible()
    press(new, "Link this device")
    expect(TablePage(new).message).to_contain_text(re.compile("Your progress is back, .Ada"))
    assert player_in(new, server).me()["stats"]["won"] == 4


@pytest.mark.parametrize("safeguard", ["link", "device"])
def test_a_player_who_is_already_safe_gets_no_offer(page, server, safeguard):
    player = named(player_in(page, server), "Ada")
    link = player.link("player")
    if safeguard == "device":
        RemotePlayer(server).redeem(link)
        player.delete(f"/links/{link['id']}")
    paths = [win(player) for _ in range(3)]
    expect_no_offer(page, paths[-1], "/me/devices")


def test_with_no_link_the_steps_lead_from_the_old_device_to_the_new(new_page, server):
    old, new = new_page(), new_page()
    table = TablePage(old).open(win(named(player_in(old, server), "Ada")))
    TablePage(new).open().choose_from_menu("Played before?")
    expect(new.get_by_role("dialog")).to_contain_text("choose Share, and then “Move to a new phone”")

    table.share("Move to a new phone")
    new.goto(shown_link(old))
    expect(heading(new, "Bring your progress here?")).to_be_visible()
    press(new, "Link this device")
    new.wait_for_url(f"**/games/{table.game_id}")
    assert ok(player_in(new, server).get("/me"))["name"] == "Ada"
