"""A club as its members see it, in three time zones and over a month's end."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from games.features.clubs.points import day_points
from games.rules.moves import TURN
from tests.api import ok, player_in, winning_moves
from tests.browser.contests import (
    AWKWARD_NAMES,
    arrive,
    at_table,
    check_screen,
    daily_seed,
    play_out,
    score,
    until_home,
)
from tests.browser.site import figure, press, shown_link
from tests.server import Server

# It is already 1 February in Auckland.
NOW, LATER = datetime(2027, 1, 31, 11, 30, tzinfo=UTC), datetime(2027, 2, 1, 20, tzinfo=UTC)
LAST, FIRST = "2027-01-31", "2027-02-01"
ZONES = {"Kiri": "Pacific/Auckland", "Ada": "Europe/London", "Lou": "America/Los_Angeles"}


def points(game):
    return str(day_points(game["table"]["home"], False))


def table_of(page, panel):
    return page.locator(f"#{panel} tbody tr")


def test_three_time_zones_play_over_a_months_end(new_page, tmp_path):
    server = Server(tmp_path).start(now=NOW)
    try:
        play_over_a_months_end(new_page, server)
    finally:
        server.stop()


def play_over_a_months_end(new_page, server):
    seeds = {date: daily_seed(server, date) for date in (LAST, FIRST)}
    pages = {name: new_page(server, timezone_id=zone) for name, zone in ZONES.items()}
    kiri, ada, lou = pages.values()
    for page in pages.values():
        page.clock.set_fixed_time(NOW)
    ada.goto("/clubs")
    ada.get_by_label("Your name in the club").fill("Ada")
    press(ada, "Start the club")
    ada.get_by_role("button", name="Invite").press("Enter")
    link = shown_link(ada)
    ada.keyboard.press("Escape")
    for name in ("Kiri", "Lou"):
        pages[name].goto(link)
        expect(pages[name].get_by_text("Members will see your name, and your ranked dailies")).to_be_visible()
        pages[name].get_by_label("Your name in the club").fill(name)
        pages[name].keyboard.press("Enter")
        expect(pages[name].locator("h1")).to_have_text("Our club")
    expect(ada.locator("#day")).to_contain_text(re.compile("Not played yet: .Ada., .Kiri., .Lou."))
    expect(kiri.locator("#month h2")).to_have_text("February 2027")
    players = {name: player_in(page, server) for name, page in pages.items()}

    def attempt(name, date, draw, home):
        player = players[name]
        game = player.play(player.start(daily=date), until_home(seeds[date], draw, home))
        return game if home == 52 else player.resign(game)

    kiris, kiris_second = attempt("Kiri", LAST, 3, 20), attempt("Kiri", FIRST, 1, 52)
    expect(score(ada.locator("#day"), "Kiri")).to_contain_text("20")
    expect(ada.get_by_role("button", name=re.compile("Kiri.*game"))).to_have_count(0)

    club_url = ada.url
    press(ada, "Play this deal")
    table = at_table(ada)
    play_out(table, players["Ada"], seeds[LAST], winning_moves(seeds[LAST], 3))
    expect(table.panel).to_contain_text(re.compile(r"Par is \d+ moves · (\d+ over|level with) par"))
    expect(table.panel.locator(".club-places")).to_have_text("Our club Number 1 of 2")
    adas = table.saved_game()
    ada.reload()
    expect(table.panel.locator(".club-places")).to_have_text("Our club Number 1 of 2")
    ada.goto(club_url)
    expect(ada.locator("#day")).to_contain_text(re.compile(r"\d+ points.*Par is \d+ moves"))
    score(ada.locator("#day"), "Kiri").click()
    parted = f"the same until move {kiris['card_moves'] + 1}."
    expect(ada.get_by_role("dialog")).to_contain_text(f"{parted} This one has gone no further.")
    check_screen(ada)

    lous = attempt("Lou", LAST, 3, 10)
    server.restart(now=LATER)
    for page in pages.values():
        page.clock.set_fixed_time(LATER)
    lous_second = attempt("Lou", FIRST, 1, 30)
    january = [("Ada", points(adas)), ("Kiri", points(kiris)), ("Lou", points(lous))]
    february = [("Kiri", points(kiris_second)), ("Lou", points(lous_second)), ("Ada", "0")]
    for page in pages.values():
        page.goto(club_url)
        expect(page.locator("#champions")).to_contain_text(f"AdaJanuary 2027{points(adas)}")
        for month in (february, january):
            rows = [
                re.compile(f"^{rank if float(value) else ''}{name} .*{value}$")
                for rank, (name, value) in enumerate(month, 1)
            ]
            expect(table_of(page, "month")).to_have_text(rows)
            page.get_by_role("button", name="Previous month").press("Enter")
    for page, other, text in (
        (kiri, "Ada", f"{parted} Yours ended there."),
        (lou, "Kiri", "Yours ended there."),
    ):
        page.get_by_role("button", name=re.compile(f"{other}.*game")).click()
        expect(page.get_by_role("dialog")).to_contain_text(text)
    expect(figure(ada, "You won")).to_have_text("1")
    check_screen(ada)


def test_a_race_a_copied_table_and_a_removal_reach_an_open_page(new_page, server):
    permissions = ["clipboard-read", "clipboard-write"]
    (home, owner), (away, member) = (
        arrive(new_page, server.wait_for_solver(), name, permissions=permissions)
        for name in AWKWARD_NAMES[:2]
    )
    club = ok(owner.post("/clubs", name=AWKWARD_NAMES[4]))
    ok(member.post("/clubs/join", token=club["token"]))
    for page in (home, away):
        page.goto(f"/clubs/{club['id']}")
        expect(page.locator("h1")).to_have_text(AWKWARD_NAMES[4])
    press(home.locator("#month"), "Copy as text")
    expect(home.locator("#toasts")).to_contain_text("Copied")
    assert f"{AWKWARD_NAMES[0]}\u2069: 0 points, 0 of 0 won" in home.evaluate(
        "navigator.clipboard.readText()"
    )

    press(home, "Race")
    press(away, "Join the race")
    expect(home.get_by_role("button", name="Start the race")).to_be_visible()
    for page in (home, away):
        page.go_back()
    press(home, "Members")
    check_screen(home)
    home.get_by_role("button", name="Remove").press("Enter")
    home.get_by_role("dialog", name=re.compile("^Remove")).get_by_role("button", name="Remove").press("Enter")
    expect(away.get_by_role("heading", name="You are not in this club")).to_be_visible()
    away.goto(club["url"])
    expect(away.locator("h1")).to_have_text("This link does not work")


def test_a_first_result_asks_for_a_name_once_and_leads_to_par(page, server):
    date = datetime.now(UTC).date().isoformat()
    seed, player = daily_seed(server, date), player_in(page, server)
    game = player.start(daily=date)
    moves = winning_moves(seed, game["table"]["draw"])
    player.play(game, moves)
    page.goto(f"/games/{game['id']}")
    par = ok(player.get(f"/daily/{date}"))["par"]
    expect(page.locator("#panel")).to_contain_text(f"Par is {par['card_moves']} moves")
    page.get_by_role("link", name="See the board").click()
    field = page.get_by_label("What name shall others see?")
    expect(field).to_have_value(player.me()["name"])
    check_screen(page)
    field.fill("Imelda")
    field.press("Enter")
    expect(page.locator(".name-question")).to_contain_text(re.compile("Others see you as .Imelda"))

    expect(page.locator("#par")).to_contain_text(re.compile(r"The coach (won|got).*Your accuracy was \d+%"))
    over = sum(move != TURN for move in moves) - par["card_moves"]
    expect(page.locator("#par")).to_contain_text(f"{over} over par" if over else "level with par")
    check_screen(page)
    expect(page.locator("#par").get_by_role("button", name="Watch")).to_have_count(0)
    press(page.locator("#closed-line"), "Watch")
    page.get_by_role("button", name="To the end").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("52 of 52 home.")
