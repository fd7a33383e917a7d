"""The level map, my games, statistics and settings."""

import json
import re

from django.utils import translation
from playwright.sync_api import expect

from tests.api import RemotePlayer, ok, player_in
from tests.browser.axe import check_access, check_fit
from tests.browser.site import figure, heading, press, win_levels
from tests.browser.table_page import TablePage
from tests.core.pages.translation import install_polish
from tests.server import wait_until
from tests.services import Nginx


def opened_game(page):
    return TablePage(page).wait_until_live().saved_game()


def test_an_open_level_is_replayed_on_the_same_deal_or_a_new_one(page, server):
    player = player_in(page, server)
    win_levels(player, 1)
    [won] = ok(player.get("/games"))["results"]

    page.goto("/levels")
    expect(page.locator(".level:not(.locked)")).to_have_text(
        [re.compile(f"{won['card_moves']} moves"), re.compile("Open")]
    )
    expect(page.get_by_role("img", name="Locked")).to_have_count(10)
    press(page, "Level 1")
    press(page, "Retry")
    again = opened_game(page)
    page.go_back()
    press(page, "Level 1")
    expect(page.get_by_role("link", name="Resume")).to_have_attribute("href", f"/games/{again['id']}")
    press(page, "New game")
    fresh = opened_game(page)

    assert (again["level"], fresh["level"]) == (1, 1)
    assert won["seed"] == again["seed"] != fresh["seed"]


def test_winning_level_twelve_is_celebrated(page, server):
    win_levels(player_in(page, server), 12)

    page.goto("/levels")

    expect(heading(page, "You have beaten the house")).to_be_visible()
    expect(page.get_by_role("img", name="Won")).to_have_count(12)
    check_access(page)
    check_fit(page)


def test_my_games_are_paged_and_can_be_resumed_reviewed_and_retried(page, server):
    player = player_in(page, server)
    finished = player.resign(player.start(seed="given up"))
    games = [player.start(seed=f"game {number}") for number in range(20)]
    while not ok(player.get("/games?status=playing"))["next"]:
        games.append(player.start(seed=f"game {len(games)}"))

    page.goto("/games")
    playing, done = page.locator(".game-section").first, page.locator(".game-section").last
    expect(playing.locator(".game-row")).to_have_count(4)
    press(playing, "Show more")
    expect(playing.locator(".game-row")).to_have_count(len(games) - 1)
    press(playing, "Show more")

    oldest = playing.get_by_role("link", name="Resume").nth(len(games) - 1)
    expect(oldest).to_have_attribute("href", f"/games/{games[0]['id']}")
    expect(oldest).to_be_focused()
    expect(playing.get_by_role("button", name="Show more")).to_be_hidden()
    expect(done.get_by_role("link", name="Review")).to_have_attribute(
        "href", f"/games/{finished['id']}/review"
    )
    press(done, "Retry")
    assert opened_game(page)["seed"] == "given up"


def test_dates_follow_the_players_locale_and_zone(new_page, server):
    page = new_page(locale="de-DE", timezone_id="Pacific/Kiritimati")
    page.goto("/help")

    shown = page.evaluate("""Promise.all(["format", "device-clock"].map((name) => import(`/static/js/lib/${name}.js`)))
        .then(([f, clock]) => [
        f.formatMoment("2027-01-05T12:30:00Z"), f.formatDay("2027-01-05"), clock.dateOf(new Date("2027-01-05T12:30Z")),
        f.formatClock(59), f.formatClock(3847)])""")

    assert shown == ["06.01.2027, 02:30", "05.01.2027", "2027-01-06", "0:59", "1:04:07"]


def test_statistics_by_draw_with_the_chart_as_text(page, server):
    player = player_in(page, server)
    page.goto("/stats")
    expect(heading(page, "Your collection starts here")).to_be_visible()
    won = player.win(player.start(seed="win21", draw=3))

    page.reload()

    by_draw = page.locator(".by-draw")
    expect(figure(by_draw, "Win rate")).to_have_text("100%")
    expect(figure(by_draw, "Fewest card moves")).to_have_text(str(won["card_moves"]))
    expect(figure(page, "Won with assistance")).to_have_text("0 of 0")
    expect(figure(page, "Make-believe dollars")).to_have_text("+$210")
    page.get_by_text("Show the numbers").click()
    expect(page.get_by_role("cell")).to_have_text(["0", "0", "0", "0", "0", "1"])
    page.get_by_role("radio", name="Draw 1").check()
    expect(by_draw).to_contain_text("You have not played at draw 1 yet.")


def test_statistics_show_accuracy_over_time_and_the_costliest_mistake(page, server):
    player = player_in(page, server)
    player.win(player.start(seed="win21", draw=3))
    panel, costliest = page.locator(".accuracy-panel"), page.locator(".costliest-mistake")
    games = [
        {
            "game": f"g{day}",
            "played_at": f"2027-01-0{day}T12:00:00Z",
            "draw": 3,
            "accuracy": accuracy,
            "won": day == 3,
        }
        for day, accuracy in enumerate([70, 60, 95], 1)
    ]
    mistake = {
        "kind": "burying",
        "count": 4,
        "lost": 0.6,
        "name": "Burying a card",
        "tip": "Look under it first.",
    }
    me = ok(player.get("/me")) | {"accuracy": {"games": games, "costliest_mistake": mistake}}
    page.route("**/api/v1/me?*", lambda route: route.fulfill(json=me))
    page.route("**/me/accuracy", lambda route: route.fulfill(json={"accuracy": me["accuracy"], "waiting": 0}))
    page.goto("/stats")

    expect(figure(panel, "Average accuracy")).to_have_text("75%")
    expect(costliest).to_contain_text("Burying a card 4 times")
    expect(costliest).to_contain_text("in an average game: 20%")
    tops = [dot.bounding_box()["y"] for dot in panel.locator(".trend-plot .dot").all()]
    assert tops[2] < tops[0] < tops[1]
    panel.get_by_text("Show the games").click()
    newest = panel.get_by_role("row").nth(1)
    expect(newest.get_by_role("cell")).to_have_text(["3", "Won", "95%"])
    expect(newest.get_by_role("link")).to_have_attribute("href", "/games/g3/review")
    check_access(page)
    check_fit(page)


def test_a_screen_recovers_by_itself_when_the_network_returns(page):
    page.route("**/api/v1/**", lambda route: route.abort(), times=1)
    page.goto("/levels")
    expect(heading(page, "No connection")).to_be_visible()

    page.context.set_offline(True)
    page.context.set_offline(False)

    expect(heading(page, "Your seat is ready")).to_be_visible()


def test_a_nickname_is_checked_saved_and_only_ever_text(new_page, server):
    page, other, name = new_page(), new_page(), "<img src=x> 🃏 שלום"
    page.goto("/settings")
    page.locator("#name").fill("x" * 25)
    press(page, "Save")
    expect(page.locator("#name-problem")).to_have_text("A name has 1 to 24 characters.")

    page.locator("#name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nickname saved.")).to_be_visible()
    expect(page.locator("#name-problem")).to_be_empty()

    other.goto(player_in(page, server).link("player")["url"])
    expect(other.locator("main")).to_contain_text(name)
    expect(other.locator("main img")).to_have_count(0)
    check_fit(other)


def test_a_preference_shows_at_once_and_is_saved_even_after_a_lost_connection(page, server):
    player = player_in(page, server)
    page.goto("/settings")
    page.route("**/api/v1/me", lambda route: route.abort())

    page.get_by_role("radio", name="Plum").check()
    page.get_by_role("switch", name="Four-colour deck").check()

    expect(page.locator("html[data-table=plum][data-deck=four]")).to_be_attached()
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", "#29182f")
    assert player.me()["preferences"]["table"] == "green"
    page.unroute("**/api/v1/me")
    page.reload()
    expect(page.get_by_role("radio", name="Plum")).to_be_checked()
    assert wait_until(lambda: player.me()["preferences"]["four_colour"])


def test_back_shows_the_preferences_chosen_since_and_so_do_the_phones_bars(page):
    page.goto("/help")
    page.goto("/settings")
    page.get_by_role("radio", name="Plum").check()

    page.go_back()

    expect(page.locator("html")).to_have_attribute("data-table", "plum")
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", "#29182f")
    page.go_forward()
    expect(page.get_by_role("radio", name="Plum")).to_be_checked()


def test_another_device_is_unlinked(page, server):
    player, other = player_in(page, server), RemotePlayer(server)
    game = player.start(seed="win21")
    other.redeem(player.link("player"))
    page.goto("/settings")

    press(page.locator("#devices li", has_text="Last seen"), "Unlink")
    press(page.get_by_role("dialog"), "Unlink")

    expect(page.locator("#devices li")).to_have_count(1)
    expect(page.get_by_role("button", name="Unlink")).to_have_count(0)
    assert other.get(f"/games/{game['id']}").status_code == 404


def test_data_is_downloaded_and_then_deleted_with_no_trace_in_the_browser(page, server):
    player = player_in(page, server)
    game = player.start(seed="win21")
    TablePage(page).open(f"/games/{game['id']}")
    for _ in range(8):
        player.link("watch", game)
    page.goto("/settings#data")
    expect(page.locator("#links li")).to_have_count(8)
    expect(page.locator("#data")).to_be_in_viewport(ratio=1)
    assert page.evaluate("localStorage.length")

    with page.expect_download() as download:
        press(page, "Download my data")
    assert [kept["id"] for kept in json.loads(download.value.path().read_text())["games"]] == [game["id"]]
    press(page, "Delete my data")
    press(page, "Cancel")
    assert player.read(game)
    press(page, "Delete my data")
    press(page, "Delete everything")

    expect(heading(page, "Your data has been deleted")).to_be_visible()
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert ok(player.get("/games"))["results"] == []


def test_an_unlinked_device_is_told_why_it_has_nothing_to_download(page, server):
    player_in(page, server).delete("/me")
    page.goto("/settings#data")
    press(page, "Download my data")
    expect(page.locator("#data").get_by_role("alert")).to_contain_text("this device was unlinked")


def test_the_table_names_a_proxy_that_drops_the_port(new_page, server):
    class PortlessNginx(Nginx):
        def servers(self):
            return super().servers().replace("$http_host", "$host")

    with PortlessNginx(server.port) as nginx:
        page = new_page(nginx)
        page.goto("/")
        expect(page.get_by_text("its proxy changes the Host header").first).to_be_visible()


def test_a_translation_shows_in_a_script_with_its_own_plural_forms(page, client, db, settings, tmp_path):
    install_polish(settings, tmp_path)

    def answer(route):
        """The running server has no Polish, so this process answers the browser."""
        with translation.override(None):
            response = client.get(route.request.url, headers={"Accept-Language": "pl"})
        route.fulfill(body=response.content, content_type=response["Content-Type"])

    page.route("**/*", answer)
    page.goto("/levels")

    expect(page.locator(".level strong").first).to_have_text("Poziom 1")
    moves = page.evaluate(
        "import('/static/js/lib/format.js').then((f) => [1, 3, 5, 1012, 1022].map(f.formatMoves))"
    )
    assert moves == ["1 ruch", "3 ruchy", "5 ruchów", "1012 ruchów", "1022 ruchy"]
