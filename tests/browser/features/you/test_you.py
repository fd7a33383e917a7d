"""What a win earns, on the end panel and on the pages that collect it."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from games.features.levels.grades import short_win
from games.features.levels.stars import STAR_MOVES
from tests.api import ok, player_in
from tests.browser.axe import check_access, check_fit
from tests.browser.contests import link
from tests.browser.site import figure, heading, press
from tests.browser.table_page import LESSONS, TablePage


def test_a_level_says_what_it_earned_and_what_the_next_star_needs(page, server):
    player = player_in(page, server)
    ok(player.patch("/me", preferences={"taught": LESSONS}))
    game = player.start(level=1)
    moves = short_win(1, game["seed"], STAR_MOVES[1])
    after = next(index for index, move in enumerate(moves) if move != "s") + 1
    slow = [*moves[:after], *["undo", "redo"] * 30, *moves[after:]]
    table, earnings = TablePage(page).open(f"/games/{game['id']}"), page.locator(".earnings")
    next_star = f"For the next star, win in {STAR_MOVES[1]} card moves or fewer."

    player.play(game, slow)

    expect(earnings).to_contain_text(f"2 new stars! {next_star}")
    page.reload()
    expect(earnings).to_contain_text("2 new stars!")
    check_access(page)

    again = player.play(player.start(retry=game["id"]), slow)
    table.open(f"/games/{again['id']}")
    expect(earnings).to_have_text(next_star)

    page.goto("/levels")
    expect(page.locator(".level").first.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    expect(page.locator(".level").first).to_contain_text(f"Goal: {STAR_MOVES[1]}")


def test_made_up_days_fill_the_calendar_and_the_you_page(new_page, own_server):
    now = datetime(2027, 2, 20, 12, tzinfo=UTC)
    page = new_page(own_server.start(now=now).wait_for_solver())
    page.clock.set_fixed_time(now)
    page.goto("/you")
    expect(heading(page, "Your collection starts here")).to_be_visible()
    expect(page.get_by_role("button", name="Move to a new phone")).to_be_in_viewport()
    player = player_in(page, own_server)
    games = [player.win(player.start(daily=f"2027-02-{day:02}")) for day in (1, 2, 8, 9, 15)]

    TablePage(page).open(f"/games/{games[0]['id']}")
    expect(page.locator(".earnings")).to_contain_text("new achievement")
    TablePage(page).open(f"/games/{games[-1]['id']}")
    expect(page.locator(".earnings")).to_contain_text("Bronze trophy · February 2027")

    page.goto("/stats")
    expect(heading(page, "Statistics")).to_be_in_viewport()
    expect(page).to_have_url(re.compile("/you#statistics$"))
    expect(figure(page, "Trophies")).to_have_text("1")
    expect(figure(page, "Daily streak")).to_have_text("0")
    expect(page.locator(".achievements .earned", has_text="No looking back")).to_contain_text("Earned")
    check_access(page)
    check_fit(page)

    link(page, "Open the calendar").click()
    calendar = page.locator("#calendar")
    expect(calendar).to_contain_text("You have won 5 days. Win 10 more for the silver trophy.")
    expect(calendar).to_be_in_viewport()
    press(calendar, "Previous month")
    expect(calendar).to_contain_text("Win 5 days to get the bronze trophy.")
