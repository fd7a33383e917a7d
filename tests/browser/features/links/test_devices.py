"""Whose game it is, which link is which, and what a device is told when it is no longer linked."""

import re

from playwright.sync_api import expect

from games.features.daily.calendar import newest_date
from tests.api import RemotePlayer, ok, player_in, winning_moves
from tests.browser.contests import check_screen, named
from tests.browser.site import heading, press, shown_link
from tests.browser.table_page import LESSONS, TablePage, guest_of, sit_down

STORED_GAMES = "Object.keys(localStorage).filter((key) => key.startsWith('canfield:game:'))"


def links_of(player):
    return ok(player.get("/links"))["results"]


def unlink_other_devices(player):
    for device in ok(player.get("/me/devices"))["results"]:
        if not device["you"]:
            player.delete(f"/me/devices/{device['id']}")


def second_device(table):
    other = RemotePlayer(table.player.server)
    other.redeem(table.player.link("player"))
    return other


def test_recovery_lands_on_the_last_game_with_a_move_and_says_so(new_page, server):
    old, new = new_page(), new_page()
    begun = sit_down(old, server, moves="s").game_id
    old.goto("/settings")
    press(old, "Make a recovery link")
    link = shown_link(old)
    press(old, "Close")
    expect(old.locator("#recovery li")).to_contain_text("Recovery link")
    expect(old.locator("#links li")).to_have_count(0)

    table = TablePage(new).open()
    table.button("Menu").click()
    new.get_by_role("link", name="Together").click()
    new.get_by_role("textbox").fill("a shopping list")
    new.keyboard.press("Enter")
    expect(new.get_by_role("alert")).to_contain_text("not a code or a Canfield link")
    check_screen(new)
    new.get_by_role("textbox").fill(f"My link: {link}.")
    new.keyboard.press("Enter")
    expect(new.get_by_text("Your nickname will be")).to_be_visible()
    press(new, "Link this device")
    expect(table.message).to_contain_text("Your progress is back")
    assert table.game_id == table.open().game_id == begun


def test_the_win_panel_resumes_a_level_that_is_under_way(page, server):
    player = named(player_in(page, server), "Ada")
    won = player.win(player.start(level=1))
    begun = player.play(player.start(level=2), "s")
    table = TablePage(page).open(f"/games/{won['id']}")
    press(table.panel, "Play level 2")
    expect(table.message).to_contain_text("already begun")
    assert table.game_id == begun["id"]


def test_a_guest_sees_whose_game_it_is_and_finds_it_in_my_games(page, server):
    owner, guest = named(RemotePlayer(server), "Ada"), named(player_in(page, server), "Bea")
    game = owner.start(level=1)
    guest.redeem(owner.link("game", game))
    assert TablePage(page).open().game_id != game["id"]
    page.goto("/games")
    page.locator(".game-section", has_text="Shared with you").get_by_role("link", name="Resume").click()
    table = TablePage(page).wait_until_live()
    expect(page.locator("#kind")).to_have_text(re.compile("Level 1 · .*Ada.’s game"))
    guest.play(game, winning_moves(game["seed"], 1))
    expect(table.panel).to_contain_text(re.compile("The win counts for .Ada"))
    expect(table.panel).not_to_contain_text("level")


def test_opening_a_dialog_again_makes_no_more_links(page, server):
    table = sit_down(page, server)
    watching = set()
    for _visit in range(2):
        table.share("Move to a new phone")
        expect(page.get_by_role("button", name="Show a link")).to_be_visible()
        page.keyboard.press("Escape")
        table.share("Let someone watch")
        watching.add(shown_link(page))
        table.open(page.url)
    assert (len(watching), [link["kind"] for link in links_of(table.player)]) == (1, ["watch"])
    page.goto("/settings")
    expect(page.locator("#links li")).to_contain_text("win21")


def test_revoking_a_recovery_link_offers_to_unlink_the_device_that_used_it(page, server):
    other = second_device(sit_down(page, server))
    page.goto("/settings")
    press(page.locator("#recovery"), "Revoke")
    page.get_by_role("dialog").get_by_role("button", name="Revoke").press("Enter")
    expect(page.locator("#recovery")).to_contain_text("still linked")
    check_screen(page)
    page.locator("#recovery").get_by_role("button", name="Unlink").press("Enter")
    press(page.get_by_role("dialog"), "Unlink")
    expect(page.locator("#devices li")).to_have_count(1)
    assert ok(other.get("/me/devices"))["cookie"] == "unknown"


def test_this_device_is_unlinked_only_once_there_is_a_recovery_link(page, server):
    table = sit_down(page, server)
    second_device(table)  # which may have cleared its cookies since
    page.goto("/settings")
    unlink = page.locator("#devices li", has_text="This device").get_by_role("button")
    unlink.press("Enter")
    expect(heading(page, "Save a recovery link first")).to_be_visible()
    press(page.get_by_role("dialog"), "Make a recovery link")
    expect(heading(page, "Your recovery link")).to_be_visible()
    link = shown_link(page)
    page.keyboard.press("Escape")
    expect(page.locator("#recovery li")).to_have_count(2)
    unlink.press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Unlink").press("Enter")
    expect(heading(page, "This device is unlinked")).to_be_visible()
    assert RemotePlayer(server).redeem({"token": link.split("#")[1]})["game"]["seed"] == "win21"


def test_an_unlinked_device_is_not_told_that_its_data_was_deleted(page, server):
    other = second_device(sit_down(page, server))
    page.goto("/settings")
    unlink_other_devices(other)
    press(page, "Delete my data")
    page.get_by_role("button", name="Delete everything").press("Enter")
    expect(heading(page, "Nothing was deleted")).to_be_visible()
    assert len(ok(other.get("/games"))["results"]) == 1


def test_after_deletion_an_open_table_forgets_its_game_and_says_why(page, server):
    table = sit_down(page, server)
    assert page.evaluate(STORED_GAMES)
    second_device(table).delete("/me")
    expect(table.panel).to_contain_text("This device is no longer linked")
    assert page.evaluate(STORED_GAMES) == []


def test_after_deletion_the_next_page_forgets_the_games(new_page, server):
    page = new_page()
    table = sit_down(page, server)
    guest, _link = guest_of(new_page(), table, "game")
    for each in (page, guest.page):
        each.goto("/robots.txt")
    second_device(table).delete("/me")
    for each in (page, guest.page):
        assert each.evaluate(STORED_GAMES)
        each.goto("/help")
        TablePage(each).wait_for(f"() => !{STORED_GAMES}.length")


def test_a_watcher_who_starts_the_same_daily_is_given_the_true_reason(page, server):
    date, owner = newest_date().isoformat(), RemotePlayer(server.wait_for_solver())
    game, watcher = owner.start(daily=date), player_in(page, server)
    ok(watcher.patch("/me", preferences={"taught": LESSONS}))
    watcher.redeem(owner.link("watch", game))
    table = TablePage(page).open(f"/games/{game['id']}")
    watcher.start(daily=date)
    owner.play(game, "s")
    expect(table.panel).to_contain_text("You are playing this deal yourself")


def test_a_watcher_is_told_that_an_open_dailys_winning_line_is_held_back(page, server):
    owner = RemotePlayer(server.wait_for_solver())
    game = owner.resign(owner.start(daily=str(newest_date())))
    player_in(page, server).redeem(owner.link("watch", game))
    page.goto(f"/games/{game['id']}/review")
    expect(page.get_by_text("The winning line is held back")).to_be_visible()
    expect(page.get_by_role("button", name="Watch the winning line")).to_have_count(0)


def test_a_table_whose_data_was_deleted_in_another_tab_does_not_blame_cookies(page, server):
    table = sit_down(page, server, moves="s")
    page.context.clear_cookies()  # as the answer to the deletion does
    assert table.player.delete("/me").status_code == 204
    expect(table.panel).to_contain_text("Your data was deleted")


def test_open_a_link_takes_any_address_of_this_site(page, server):
    page.goto("/link")
    page.get_by_label("paste a link").fill(f"{server.url}/races")
    press(page, "Open")
    page.wait_for_url("**/races")
