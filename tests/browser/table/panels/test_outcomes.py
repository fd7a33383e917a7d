"""The end and stuck panels: three buttons at most, all in view, and off the cards that they are about."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from games.features.daily.calendar import newest_date
from tests.api import RemotePlayer, ok, player_in, winning_moves
from tests.browser.contests import check_screen, daily_seed, named
from tests.browser.site import press
from tests.browser.table_page import TablePage, guest_of, sit_down
from tests.reference import golden

PILES = """() => [...document.querySelectorAll("[data-pile]")].map((pile) => pile.getBoundingClientRect())
    .map(({ x, y, width }) => [x, y, width])"""


def expect_controls(table, labels):
    controls = table.panel.locator("a[href], button:not(.icon-only), input")
    expect(controls).to_have_text(labels)
    expect(table.panel.locator(".primary")).to_have_text(labels[:1])
    for size in ({"width": 1440, "height": 900}, {"width": 390, "height": 844}):
        table.page.set_viewport_size(size)
        expect(table.panel).to_be_in_viewport(ratio=1)
        assert table.panel.evaluate("(panel) => panel.scrollHeight - panel.clientHeight") == 0


def share_choices(table):
    table.choose_from_menu("Share")
    rows = table.page.locator(".share-choices span")
    rows.first.wait_for()
    check_screen(table.page)
    labels = rows.evaluate_all("(rows) => rows.map((row) => row.firstChild.textContent)")
    table.page.keyboard.press("Escape")
    return labels


def test_the_fullest_panel_is_a_daily_win_with_clubs_a_challenge_and_a_two_day_streak(new_page, server):
    page, today = new_page(timezone_id="Pacific/Kiritimati"), newest_date()
    player, friend = named(player_in(page, server), "Ada"), named(RemotePlayer(server), "Bea")
    for number in range(5):
        ok(player.post("/clubs", name=f"Club {number}"))
    for day in (str(today - timedelta(days=1)), str(today)):
        seed, game = daily_seed(server, day), player.start(daily=day)
        if day == str(today):
            table = TablePage(page).open(f"/games/{game['id']}")
            assert share_choices(table) == [
                "This deal",
                "Let someone watch",
                "Move to a new phone",
                "This game only",
            ]
            page.context.grant_permissions(["clipboard-read", "clipboard-write"])
            table.share("This deal")
            expect(page.locator("#toasts")).to_contain_text("Copied")
            assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}/daily/{day}"
            page.goto("/robots.txt")
        game = player.play(game, winning_moves(seed, game["table"]["draw"]))
    friend.resign(friend.redeem(player.link("challenge", game))["game"])

    table.open(f"/games/{game['id']}")
    for words in ("Streak: 2 days", "Par is", "Club", "Bea", "recovery link"):
        expect(table.panel).to_contain_text(words)
    expect_controls(table, ["See the board", "Compare results", "Save my progress"])
    assert share_choices(table)[:3] == ["My result", "Challenge a friend", "This deal"]


def test_each_viewer_gets_only_what_they_may_do(new_page, server):
    table = sit_down(new_page(), server, *golden("stuck", 3), speed="off")
    guest, watcher = (guest_of(new_page(), table, kind)[0] for kind in ("game", "watch"))
    for each in (table, guest):
        expect_controls(each, ["Why did I lose?", "Rewind", "New game"])
    expect_controls(watcher, ["Play your own game"])
    for each in (guest, watcher):
        assert share_choices(each) == ["This deal", "Move to a new phone"]
    table.player.resign({"id": table.game_id})
    for each in (table, guest):
        expect_controls(each, ["New game", "Why did I lose?", "Retry"])
    expect(watcher.panel).to_contain_text("Game resigned")
    expect_controls(watcher, ["Play your own game"])


def test_the_stuck_panel_moves_no_pile_and_keeps_off_the_blocking_cards(page, server):
    seed, draw, moves = golden("reserve, stock and waste empty")
    table = sit_down(page, server, seed, draw, moves[:-1], speed="off")
    before = page.evaluate(PILES)
    table.play(moves[-1:])
    expect(table.panel).to_contain_text("must go home first")
    assert page.evaluate(PILES) == before
    names = re.search(r"the (.+) lies on the (.+), which", table.panel.inner_text()).groups()
    cards = [
        ("T" if rank == "10" else rank[0].upper()) + suit[0].upper()
        for rank, suit in (name.split(" of ") for name in names)
    ]
    for size in ((390, 844), (320, 480), (667, 320), (1440, 900)):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        panel = table.panel.bounding_box()
        for card in cards:
            x, y = table.point(card)
            assert not (0 < x - panel["x"] < panel["width"] and 0 < y - panel["y"] < panel["height"]), size


def test_a_stuck_player_learns_why_in_one_tap_and_at_no_cost(page, server):
    table = sit_down(page, server.wait_for_solver(), *golden("stuck", 3), speed="off")
    game = {"id": table.game_id}
    press(table.panel, "Why did I lose?")
    expect(page.get_by_text("If you play on from here")).to_be_visible()
    expect(page.locator("#finding h3")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not table.player.read(game)["assisted"]
