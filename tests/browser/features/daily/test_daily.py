"""The daily deal, as players around the world see it."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.api import RemotePlayer, winning_moves
from tests.browser.contests import (
    AWKWARD_NAMES,
    arrive,
    at_table,
    check_screen,
    daily_seed,
    link,
    named,
    play_out,
    score,
    until_home,
    until_stuck,
)
from tests.browser.site import heading, press
from tests.browser.table_page import FACE_UP
from tests.server import Server

# Three dates are open at this hour, and it is the day on which New York's clocks go forward.
NOW = datetime(2027, 3, 14, 10, 30, tzinfo=UTC)
SATURDAY, SUNDAY, MONDAY = "2027-03-13", "2027-03-14", "2027-03-15"


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """Each test that counts the players on a board has a date of its own."""
    server = Server(tmp_path_factory.mktemp("daily")).start(now=NOW)
    server.seeds = {date: daily_seed(server, date) for date in (SATURDAY, SUNDAY, MONDAY)}
    yield server
    server.stop()


@pytest.fixture
def visit(new_page, world):
    def open_daily(name, zone, now=NOW, path="/daily"):
        page, player = arrive(new_page, world, name, timezone_id=zone)
        page.clock.set_fixed_time(now)
        page.goto(path)
        return page, player

    return open_daily


def fact(page, label):
    return page.locator(f'.daily-facts dt:text-is("{label}") + dd')


def expect_date(page, date):
    expect(page.locator(".daily-hero time")).to_have_attribute("datetime", date)


def play_daily(page):
    press(page, re.compile("^Play"))
    return at_table(page)


def test_two_time_zones_play_one_deal_and_see_each_other_on_the_live_board(visit, world):
    (east, kiri), (west, lou) = visit("Kiri", "Pacific/Auckland"), visit("Lou", "America/Los_Angeles")
    seed = world.seeds[SUNDAY]
    east_table, west_table = play_daily(east), play_daily(west)
    assert east.evaluate(FACE_UP) == west.evaluate(FACE_UP)
    expect(east.locator("#strip")).to_contain_text(re.compile(r"14 March 2027\s*Ranked"))
    east_game = east_table.saved_game()

    east.goto("/daily")
    expect(east.locator(".badge.live")).to_be_visible()
    asked = []
    east.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    play_out(west_table, lou, seed, until_home(seed, 3, 2))
    expect(score(east, "Lou").get_by_role("cell")).to_contain_text(["1", "2"])

    west.goto("/daily")
    expect(link(west, "Continue")).to_be_visible()
    kiri.play(east_game, until_home(seed, 3, 5))
    for page, place in ((east, 1), (west, 2)):
        expect(page.locator(".scores tbody .nickname")).to_have_text(["Kiri", "Lou"])
        expect(page.locator(".leaderboard")).to_contain_text(f"You are number {place} of 2.")
        expect(page.locator(".chart-bar.yours")).to_have_count(1)
    assert not asked


def test_a_daily_begun_before_midnight_counts_for_that_day(new_page, own_server):
    before, after = datetime(2027, 1, 4, 23, 58, tzinfo=UTC), datetime(2027, 1, 5, 0, 5, tzinfo=UTC)
    own_server.start(now=before)
    page, player = arrive(new_page, own_server, "Owl", timezone_id="Europe/London")
    page.clock.set_fixed_time(before)
    page.goto("/daily")
    seed = daily_seed(own_server, "2027-01-04")
    table = play_daily(page)

    own_server.restart(now=after)
    page.clock.set_fixed_time(after)
    play_out(table, player, seed, winning_moves(seed, 1))
    expect(page.locator("#strip")).to_contain_text("4 January 2027")
    expect(table.panel).to_contain_text("You are number 1 of 1. Streak: 1 day.")
    expect(table.panel).to_contain_text("Win 4 more for the bronze trophy.")
    link(table.panel, "Today’s deal").click()
    expect_date(page, "2027-01-05")
    expect(link(page, "4 January 2027, Won")).to_be_visible()
    expect(fact(page, "Streak")).to_have_text("1")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


@pytest.mark.parametrize(("zone", "date"), [("Pacific/Kiritimati", MONDAY), ("Pacific/Pago_Pago", SATURDAY)])
def test_the_ends_of_the_earth_each_get_their_own_date(visit, world, zone, date):
    page, player = visit("Islander", zone)
    expect_date(page, date)
    game = play_daily(page).saved_game()
    assert (game["daily"], game["ranked"]) == (date, True)
    assert player.resign(game)["seed"] == world.seeds[date]


def test_each_midnight_brings_the_next_deal_across_a_clock_change(visit, world):
    def new_york(day, time, offset):
        return datetime.fromisoformat(f"{day}T{time}{offset}")

    page, player = visit("Ny", "America/New_York", now=new_york(SATURDAY, "23:59:58", "-05:00"))
    expect_date(page, SATURDAY)
    expect(fact(page, "Next deal in")).to_have_text("0:02")
    page.evaluate("window.neverReloaded = true")

    midnights = [(SATURDAY, SUNDAY, "-05:00", "23:00:00"), (SUNDAY, MONDAY, "-04:00", "24:00:00")]
    for streak, (ended, begun, offset, length) in enumerate(midnights, 1):
        # A second attempt keeps the streak and stays off the board.
        player.resign(player.start(daily=ended))
        player.win(player.start(daily=ended))
        page.clock.set_fixed_time(new_york(begun, "00:00:00", offset))
        expect_date(page, begun)
        expect(fact(page, "Next deal in")).to_have_text(length)
        expect(fact(page, "Streak")).to_have_text(str(streak))
    assert page.evaluate("window.neverReloaded")


def test_the_coach_warns_first_and_a_stuck_player_can_resign_and_review(visit, world):
    page, player = visit("Stuck", "Pacific/Pago_Pago")
    table = play_daily(page)
    table.button("Hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("ranks below all the others")
    press(page, "Cancel")
    page.keyboard.press("v")
    expect(page.get_by_role("region", name="Stock view")).to_be_visible()
    table.button("More help").click()
    page.get_by_role("switch", name="Chances").click()
    expect(page.get_by_role("dialog")).to_contain_text("ranks below all the others")
    press(page, "Cancel")
    expect(page.locator("#chances")).to_be_hidden()
    player.play(table.saved_game(), until_stuck(world.seeds[SATURDAY], 3))
    expect(table.panel.locator(".panel-actions > *")).to_have_text(["Why did I lose?", "Take back", "Resign"])
    expect(table.panel).to_contain_text("If you ask why and then play on")
    check_screen(page)

    press(table.panel, "Resign")
    press(page.get_by_role("dialog"), "Resign")
    link(table.panel, "Why did I lose?").click()
    expect(page.get_by_role("button", name="Watch the winning line")).to_be_visible()
    game = player.read({"id": page.url.split("/")[-2]})
    assert (game["status"], game["assisted"]) == ("resigned", False)


def test_a_crowded_board_shows_names_as_text_and_a_result_is_shared_with_no_spoiler(visit, world):
    seed, line = world.seeds[MONDAY], winning_moves(world.seeds[MONDAY], 1)
    for name in AWKWARD_NAMES * 2:
        rival = named(RemotePlayer(world), name)
        rival.play(rival.start(daily=MONDAY), line)
    page, player = visit("Tama", "Pacific/Kiritimati")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table = play_daily(page)
    table.button("Hint").click()
    press(page.get_by_role("dialog"), "Use the coach")
    expect(page.locator("#coached")).to_be_visible()
    play_out(table, player, seed, line)
    expect(table.panel).to_contain_text("You are number 13 of 13.")
    check_screen(page)

    press(table.panel, "Share")
    press(page, "My result")
    expect(page.locator(".toast")).to_contain_text("Copied")
    title, result, *picture, url = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert title == "Canfield daily, 15 Mar 2027"
    assert re.fullmatch(r"Won in \d+ moves, \d+:\d\d( · .* par)? · Assisted", result)
    assert [bool(re.fullmatch("⬜*🟨*🟩+", row)) and len(row) for row in picture] == [6] * 4
    assert url == f"{world.url}/daily/{MONDAY}"

    page.set_viewport_size({"width": 375, "height": 553})
    table.panel.get_by_role("link", name="See the board").click()
    expect(page.get_by_role("heading", name="The board")).to_be_in_viewport()
    assert page.url == f"{url}#results"
    expect(page.locator('meta[property="og:title"]')).to_have_attribute(
        "content", "Canfield daily, Monday 15 March 2027"
    )
    names = page.locator(".scores tbody .nickname")
    expect(names).to_have_count(11)
    expect(score(page, "Tama")).to_contain_text("Assisted")
    press(page, "Show more")
    expect(names).to_have_text(
        [*(re.compile(re.escape(name) + r" #\d+$") for name in AWKWARD_NAMES * 2), "Tama"]
    )
    check_screen(page)
    press(page, "Change nickname")
    page.get_by_label("Nickname").fill("Tama Nui")
    press(page, "Save")
    expect(names.last).to_have_text("Tama Nui")


def test_a_past_daily_is_found_in_the_calendar_and_played_unranked_once_the_dealer_is_ready(visit):
    page, _player = visit("Latecomer", "Europe/London")
    expect(page.get_by_role("button", name="Next month")).to_be_disabled()
    expect(page.get_by_role("link", name="15 March 2027")).to_have_count(0)
    press(page, "Previous month")
    expect(heading(page, "February 2027")).to_be_visible()
    page.get_by_role("link", name="1 February 2027", exact=True).click()
    expect(page.locator(".daily-hero")).to_contain_text("This board has closed")

    busy = {"error": {"code": "busy", "message": "The solver is warming up."}}
    refuse = {"status": 503, "json": busy, "headers": {"Retry-After": "1"}}
    page.route("**/api/v1/games", lambda route: route.fulfill(**refuse), times=1)
    press(page, "Play unranked")
    expect(page.locator(".toast")).to_contain_text("warming up")
    game = at_table(page).saved_game()
    assert (game["daily"], game["ranked"]) == ("2027-02-01", False)
    expect(page.locator("#strip")).to_contain_text("Unranked")


def test_a_second_attempts_win_shows_and_a_late_win_is_no_streak_day(new_page, world):
    """The first attempts move no card, so they stay off the leaderboards that other tests count."""
    page, player = arrive(new_page, world, "Ada", timezone_id="UTC")
    page.clock.set_fixed_time(NOW)
    for date in (SUNDAY, "2027-03-01"):
        seed = daily_seed(world, date)
        player.resign(player.start(daily=date))
        won = player.win(player.start(daily=date), seed)
        page.goto(f"/daily/{date}")
        expect(page.locator(".daily-result").first).to_contain_text("Won in")
        expect(link(page, "Review")).to_have_attribute("href", f"/games/{won['id']}/review")
    expect(page.locator("a.day.won")).to_have_text("14")
    expect(page.locator("a.day.late")).to_have_accessible_name(
        "1 March 2027, Won late, does not count for your streak"
    )
