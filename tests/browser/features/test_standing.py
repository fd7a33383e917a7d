"""One result reads the same at the table, in Games, on the daily page and in a club."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.api import RemotePlayer, ok, player_in, winning_moves
from tests.browser.contests import arrive, at_table, check_screen, daily_seed, named, score, until_stuck
from tests.browser.site import press
from tests.browser.table_page import LESSONS
from tests.reference import golden
from tests.server import Server

NOW, DAY, DRAW = datetime(2027, 3, 13, 12, tzinfo=UTC), "2027-03-13", 3


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("standing")).start(now=NOW)
    server.seed = daily_seed(server, DAY)
    server.stuck = until_stuck(server.seed, DRAW)
    yield server
    server.stop()


def club_of(owner, *members):
    club = ok(owner.post("/clubs", name="Family", member_name="Mum"))
    for number, member in enumerate(members):
        ok(member.post("/clubs/join", token=club["token"], name=f"Child {number + 1}"))
    return club


def test_an_end_panel_follows_the_board_the_club_and_the_operator(new_page, world):
    page, ada = arrive(new_page, world, "Ada")
    bea = named(RemotePlayer(world), "Bea")
    club = club_of(ada, bea)
    game = ada.resign(ada.play(ada.start(daily=DAY), world.stuck))
    page.clock.set_fixed_time(NOW)
    page.goto(f"/games/{game['id']}")
    panel = at_table(page).panel
    expect(panel).to_contain_text("First to play")
    rank = ok(ada.get(f"/daily/{DAY}/board"))["you"]["rank"]
    expect(panel).to_contain_text(f"You are number {rank} of")
    bea.play(bea.start(daily=DAY), winning_moves(world.seed, DRAW))
    expect(panel).to_contain_text(re.compile(f"You are number {rank + 1} of.*Number 2 of 2"))

    imports = "from games.features.moderation.actions import *"
    remove = f"{imports}; set_removed(Attempt.objects.get(pk='{game['id']}'), True)"
    assert world.command("shell", "--command", remove).returncode == 0
    page.reload()
    removed = "has taken your result off the board"
    expect(page.locator(".daily-line")).to_contain_text("Not on the board")
    expect(panel).to_contain_text(removed)
    check_screen(page)
    for path, words in (
        ("/games", "Not on the board"),
        ("/daily", removed),
        (f"/clubs/{club['id']}", removed),
    ):
        page.goto(path)
        expect(page.locator("main")).to_contain_text(words)
    expect(page.locator("#day")).to_contain_text(re.compile("Not counted: .Mum"))
    expect(page.locator("#day")).not_to_contain_text("Not played yet")
    check_screen(page)


def test_a_stuck_daily_challenge_has_a_verdict_and_the_board_asks_for_a_name(new_page, world):
    cy, page = named(RemotePlayer(world), "Cy"), new_page(world)
    link = cy.link("challenge", cy.play(cy.start(daily=DAY), winning_moves(world.seed, DRAW)))
    player = player_in(page, world)
    ok(player.patch("/me", preferences={"taught": LESSONS, "speed": "off"}))
    game = player.play(player.redeem(link)["game"], world.stuck)
    page.clock.set_fixed_time(NOW)
    page.goto(f"/games/{game['id']}")
    panel = at_table(page).panel
    expect(panel).to_contain_text(re.compile("Cy. is ahead"))
    check_screen(page)
    press(panel, "Resign")
    press(page.get_by_role("dialog"), "Resign")
    panel.get_by_role("link", name="See the board").click()
    page.get_by_label("What name shall others see?").fill("Di")
    press(page, "Save")
    expect(page.get_by_text("Others see you as")).to_be_visible()
    assert ok(player.get(f"/daily/{DAY}/board"))["you"]["name"] == "Di"


def test_a_link_warns_of_the_streak_that_it_will_end(new_page, world):
    seed, draw, moves = golden("a win", 3)
    gil = RemotePlayer(world)
    gil.play(gil.start(seed=seed, draw=draw), moves)
    page, hal = arrive(new_page, world, "Hal")
    hal.resign(hal.play(hal.start(seed=seed, draw=draw), until_stuck(seed, draw)))
    page.goto(gil.link("player")["url"])
    expect(page.locator("main .notice")).to_contain_text("will go from 1 to 0")
    check_screen(page)


def test_a_member_is_told_that_their_clubs_race_has_begun(new_page, world):
    page, child = arrive(new_page, world, "Nick")
    mum = RemotePlayer(world)
    club = club_of(mum, child)
    for each in (mum, child):
        race = ok(each.post(f"/clubs/{club['id']}/race"))
    page.clock.set_fixed_time(NOW)
    page.goto(f"/races/{race['id']}")
    expect(page.locator(".chairs")).to_contain_text("Child 1")
    expect(page.get_by_role("button", name="Change nickname")).to_be_hidden()
    page.goto(f"/clubs/{club['id']}")
    expect(page.locator(".club-notice")).to_contain_text("2 of 8 seats")
    ok(mum.post(f"/races/{race['id']}/start"))
    expect(page.locator(".club-notice")).to_contain_text("Your race has begun!")
    check_screen(page)
    press(page, "Go to the race")
    expect(page).to_have_url(re.compile(r"/(races|games)/\w+$"))


def test_a_stuck_attempt_is_ranked_and_can_be_replayed_after_its_board_closes(new_page, world):
    page, eve = arrive(new_page, world, "Eve")
    fay = RemotePlayer(world)
    club = club_of(eve, fay)
    for each in (eve, fay):
        each.play(each.start(daily=DAY), world.stuck)
    world.restart(now=(later := NOW + timedelta(days=3)))
    try:
        page.clock.set_fixed_time(later)
        page.goto("/games")
        expect(page.locator(".game-row")).to_contain_text(re.compile("No more moves.*Ranked"))
        check_screen(page)
        page.goto(f"/daily/{DAY}")
        expect(page.locator(".daily-hero")).to_contain_text("closed, with your result on it")
        check_screen(page)
        page.goto(f"/clubs/{club['id']}?date={DAY}")
        expect(score(page.locator("#day"), "Child 1")).not_to_contain_text("In play")
        press(page, re.compile("Child 1.’s game"))
        expect(page.get_by_role("dialog").locator("[data-card]").first).to_be_visible()
    finally:
        world.restart(now=NOW + timedelta(hours=1))
