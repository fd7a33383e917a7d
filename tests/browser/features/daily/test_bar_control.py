"""The Daily control in the table's bar."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.api import winning_moves
from tests.browser.contests import arrive, daily_seed, play_out
from tests.browser.table_page import TablePage
from tests.server import Server

NOW = datetime(2027, 3, 14, 10, 30, tzinfo=UTC)
SUNDAY, MONDAY = "2027-03-14", "2027-03-15"


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("daily-control")).start(now=NOW)
    server.seed = daily_seed(server, SUNDAY)
    daily_seed(server, MONDAY)
    yield server
    server.stop()


def expect_control(page, about):
    expect(page.get_by_role("link", name="Daily", exact=True)).to_have_accessible_description(about)


def test_one_tap_starts_resumes_or_shows_the_day_and_midnight_brings_the_next(new_page, world):
    page, player = arrive(new_page, world, "Kiri", timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(NOW)
    free = f"/games/{player.start(seed='win21')['id']}"
    table, control = TablePage(page).open(free), page.locator("#daily")
    expect_control(page, "Today’s deal is waiting.")
    box = control.bounding_box()
    control.dblclick()
    expect(page.locator("#strip")).to_contain_text("14 March")
    expect_control(page, "Today’s deal is under way.")
    daily = table.game_id

    page.go_back()
    expect(page).to_have_url(re.compile(free))
    control.click()
    expect(table.root).to_have_attribute("data-game", daily)
    draw = player.read({"id": daily})["table"]["draw"]
    play_out(table, player, world.seed, winning_moves(world.seed, draw))
    expect_control(page, "You have won today’s deal. Streak: 1 day.")
    expect(control.locator(".daily-streak")).to_have_text("1")
    assert control.bounding_box() == box
    control.click()
    expect(page).to_have_url(re.compile("/daily$"))

    table.open(free)
    expect_control(page, "You have won today’s deal. Streak: 1 day.")
    page.clock.set_fixed_time(NOW.replace(hour=11, minute=1))
    expect_control(page, "Today’s deal is waiting. Streak: 1 day.")
    control.click()
    expect(page.locator("#strip")).to_contain_text("15 March")


def test_a_newcomer_asks_nothing_until_the_tap_which_outlasts_no_network_and_a_busy_dealer(new_page, world):
    page, asked = new_page(world, timezone_id="Europe/London"), []
    page.clock.set_fixed_time(NOW)
    page.on(
        "request", lambda request: re.search(r"/api/v1/(daily|me\?)", request.url) and asked.append(request)
    )
    page.goto("/")
    table = TablePage(page)
    expect_control(page, "Today’s deal is waiting.")
    assert asked == []

    page.route("**/api/v1/games", lambda route: route.abort(), times=1)
    page.locator("#daily").click()
    expect(table.message).to_contain_text("cannot be reached")
    busy = {"error": {"code": "busy", "message": "The solver is warming up."}}
    page.route("**/api/v1/games", lambda route: route.fulfill(status=503, json=busy), times=1)
    page.locator("#daily").click()
    expect(table.message).to_contain_text("warming up")
    expect(page.locator("#strip")).to_contain_text("14 March")
    expect_control(page, "Today’s deal is under way.")
