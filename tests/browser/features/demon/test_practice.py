"""A first-timer's round of Racing Demon."""

import re

from playwright.sync_api import expect

from tests.api import RemotePlayer, ok
from tests.browser.contests import arrive, check_screen, link, open_together
from tests.browser.site import figure, press
from tests.browser.table_page import TablePage
from tests.features.races.demon.matches import column, do, look


def test_a_newcomer_goes_from_the_help_through_the_prompts_to_a_real_match(new_page, server):
    page, player = arrive(new_page, server, "Ann")
    page.goto("/help/racing-demon")
    check_screen(page)
    link(page, "Learn it in a minute").click()
    prompt, table = page.locator("#prompt"), TablePage(page)

    expect(prompt).to_have_text("Any Ace starts a foundation. Tap your Ace of diamonds.", timeout=15_000)
    expect(page.locator("#message")).to_contain_text("Too late for your 2 of", timeout=30_000)
    table.tap("1")
    expect(prompt).to_contain_text(re.compile("You may build|Columns build|Nothing fits"))
    ok(player.post(f"/races/{page.url.split('/')[-2]}/leave"))

    expect(prompt).to_be_empty()
    press(page, "Play a real match")
    expect(page.get_by_role("heading", name="Finding an opponent…")).to_be_visible()
    press(page, "Cancel")
    expect(page.locator("#quick")).to_have_class(re.compile("primary"))
    expect(page.get_by_role("radio", name="Racing Demon")).to_be_checked()


def test_a_newcomer_practises_until_their_friend_starts_and_the_match_is_counted(new_page, server):
    page, player = arrive(new_page, server, "Ann")
    open_together(page)
    page.get_by_role("radio", name="Racing Demon").check()
    expect(page.locator(".race-setup .primary:visible")).to_have_text("Learn it in a minute")

    host = RemotePlayer(server)
    race = ok(do(player, ok(host.post("/races", kind="demon"), 201), "join"))
    page.goto(f"/races/{race['id']}")
    press(page, "Learn it in a minute")
    expect(page.locator("#round")).to_have_text("Practice round", timeout=15_000)
    assert column(look(host, race), "online")[1]
    ok(do(host, race, "start"))
    expect(page.locator("#round")).to_have_text("Round 1 of 3", timeout=15_000)

    ok(do(host, race, "leave"))
    ok(do(player, race, "leave"))
    page.goto("/you")
    expect(figure(page, "Matches won")).to_have_text("1")
    expect(figure(page, "Matches played")).to_have_text("1")
