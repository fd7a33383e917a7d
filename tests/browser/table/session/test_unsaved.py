"""Nothing that was done on this device is lost to an outage."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import play_all
from tests.browser.site import heading
from tests.browser.table_page import TablePage, guest_of, short_win, sit_down
from tests.services import Nginx

SEED, DRAW, MOVES = short_win()
RELEASED = json.loads((Path(__file__).parents[3] / "frontend/released-records.json").read_text())
CHOSEN = {"theme": "dark", "table": "plum", "deck": "four", "hand": "left", "clock": "hidden", "speed": "off"}


def with_worker(table):
    table.play("s")
    table.saved_game()
    table.wait_for("() => navigator.serviceWorker.controller")
    return table


@pytest.mark.parametrize("status", [403, 404])
def test_a_proxys_error_page_is_an_outage_and_not_a_refusal(new_page, server, status):
    with Nginx(server.port) as nginx:
        page = new_page(nginx)
        table = sit_down(page, nginx, SEED, DRAW, speed="off")
        table.play(MOVES[:8], by="key")
        table.saved_game()
        nginx.stop()
        table.play(MOVES[8:33], by="key")
        nginx.fail_with(status)
        with (
            page.expect_response(lambda answer: answer.url.endswith("/moves") and answer.status == status),
            page.expect_response(lambda answer: answer.request.method == "GET" and answer.status == status),
        ):
            nginx.start()
        expect(page.get_by_text("Not saved yet")).to_be_visible()
        expect(table.panel).to_be_hidden()
        nginx.pass_through()
        assert table.saved_game()["version"] == 33


@pytest.mark.parametrize(
    "answer",
    [
        {"status": 403, "json": {"error": "denied"}},
        {"status": 200, "json": {"signed_in": False}},
        {"status": 204},
    ],
)
def test_an_answer_that_is_not_the_apis_loses_no_move(page, server, answer):
    table = sit_down(page, server, speed="off")
    page.route("**/moves", lambda route: route.fulfill(**answer), times=2)
    table.play("s s")
    assert table.saved_game()["line"] == "s2"


def test_a_win_made_offline_is_sent_from_my_games(page, server):
    table = sit_down(page, server, SEED, DRAW, MOVES[:-1], speed="off")
    page.route("**/moves", lambda route: route.abort())
    table.play(MOVES[-1:])
    expect(table.panel).to_contain_text("You won!")
    page.goto("/games")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    page.unroute("**/moves")
    expect(page.locator(".game-row .badge")).to_have_text("Won")
    expect(heading(page, "In progress")).to_have_count(0)


@pytest.mark.parametrize("release", RELEASED)
def test_a_game_that_an_earlier_release_stored_opens_plays_offline_and_is_sent(page, server, release):
    table = sit_down(page, server, SEED, DRAW, speed="off")
    game = {field: value for field, value in table.saved_game().items() if field in RELEASED[release]["game"]}
    batch = {"moves": MOVES[:2], "ms": [0, 0], "state": "sent"}
    record = RELEASED[release] | {"game": game, "batches": [batch]}
    page.goto("/robots.txt")
    page.evaluate(
        "([key, text]) => { localStorage[key] = text; }", [f"canfield:game:{game['id']}", json.dumps(record)]
    )
    page.route("**/api/v1/**", lambda route: route.abort())

    table.open(f"/games/{game['id']}")
    table.model = play_all(deal(SEED, DRAW), MOVES[:2])
    table.expect_table()
    table.play(MOVES[2:5])
    table.button("Undo").click()
    expect(page.get_by_text("Not saved yet")).to_be_visible()

    page.unroute("**/api/v1/**")
    assert table.saved_game()["version"] == 6
    expect(table.button("Hint")).to_be_enabled()


def test_a_review_waits_for_the_last_moves(page, server):
    table = sit_down(page, server, SEED, DRAW, MOVES[:-1], speed="off")
    page.route("**/moves", lambda route: route.abort())
    table.play(MOVES[-1:])
    page.goto(f"/games/{table.game_id}/review")
    expect(page.locator("#summary")).to_contain_text("Saving your last moves")
    page.unroute("**/moves")
    expect(page.get_by_role("slider")).to_have_attribute("max", str(len(MOVES)))


def test_preferences_outlast_a_reload_with_no_server(new_page, proxy):
    page = new_page(proxy, service_workers="allow")
    table = with_worker(sit_down(page, proxy))
    table.choose_from_menu("Settings")
    for name in ("Plum", "Dark", "Off"):
        page.get_by_role("radio", name=name).check()
    for switch in page.get_by_role("switch").all():
        switch.check()
    table.wait_for("() => localStorage['canfield:unsaved-preferences'] === '{}'")
    proxy.stop()

    page.reload()
    table.expect_table()
    assert page.evaluate("({ ...document.documentElement.dataset })") == {
        **CHOSEN,
        "print": "large",
        "back": "lattice",
        "cached": "",
    }
    table.choose_from_menu("Settings")
    expect(page.get_by_role("switch", checked=True)).to_have_count(6)


def test_the_no_connection_page_comes_back_by_itself_and_sends_the_moves(new_page, proxy):
    page = new_page(proxy, service_workers="allow")
    table = with_worker(sit_down(page, proxy, speed="off"))
    game_id = table.game_id
    proxy.stop()
    table.play("s s")
    page.goto("/help")
    expect(heading(page, "No connection")).to_be_visible()
    with page.expect_response("**/moves"):
        proxy.start()
    assert table.player.get(f"/games/{game_id}").json()["line"] == "s3"


def test_a_page_that_refuses_for_now_is_not_worth_a_reload(page):
    page.goto("/help")
    can_reload = """async () => {
        const { src } = document.querySelector("script[src$='every-page.js']");
        return (await import(new URL("../lib/boot.js", src))).canReload();
    }"""
    assert page.evaluate(can_reload)
    page.route("**/help", lambda route: route.fulfill(response=route.fetch(), status=429))
    assert not page.evaluate(can_reload)


def test_a_screen_with_no_connection_tries_again_by_itself(page):
    page.clock.install()
    page.route("**/api/v1/levels", lambda route: route.abort())
    page.goto("/levels")
    expect(heading(page, "No connection")).to_be_visible()
    page.unroute("**/api/v1/levels")
    page.clock.run_for(4000)
    expect(page.locator(".level").first).to_be_visible()


def test_a_watcher_on_a_cached_page_gets_no_controls(new_page, server):
    table = sit_down(new_page(), server)
    watcher, _link = guest_of(new_page(), table, "watch")

    def as_cached(route):
        own = watcher.page.request.get("/")
        route.fulfill(response=own, body=own.text().replace("<html", "<html data-cached"))

    watcher.page.route(f"{server.url}/games/*", as_cached)
    watcher.page.evaluate("history.replaceState(null, '')")
    watcher.page.route_web_socket("**/ws/**", lambda socket: None)
    watcher.page.reload()
    watcher.expect_table(table.model)
    expect(watcher.root).to_have_attribute("data-access", "watch")


def test_losing_a_play_link_leaves_only_watching(new_page, server):
    table = sit_down(new_page(), server)
    page = new_page()
    guest_of(page, table, "watch")
    guest, link = guest_of(page, table, "game")
    expect(guest.button("Hint")).to_be_visible()
    table.player.delete(f"/links/{link['id']}")
    expect(page.get_by_text("Watching", exact=True)).to_be_visible()
    expect(guest.button("Hint")).to_be_hidden()
    table.play("s")
    guest.expect_table(table.model)


@pytest.mark.parametrize("fails", ["registration", "download"])
def test_a_service_worker_that_failed_is_tried_again(new_page, server, fails):
    page, refused = new_page(service_workers="allow"), []
    if fails == "registration":
        page.add_init_script(
            """const { serviceWorker } = navigator;
            serviceWorker.register = () => { delete serviceWorker.register; return Promise.reject(new Error()); };"""
        )
    else:
        needed_only_offline = re.compile(r"/css/page\.css")
        page.context.route(needed_only_offline, lambda route: (refused.append(1), route.abort()), times=1)
    with_worker(sit_down(page, server, speed="off"))
    assert len(refused) == (fails == "download")


def test_the_table_plays_without_abort_signal_timeout(page):
    page.add_init_script("delete AbortSignal.timeout")
    table = TablePage(page).open()
    table.tap("stock")
    table.expect_version(1)
    assert table.saved_game()["version"] == 1


def test_a_save_that_hangs_does_not_keep_another_screen_waiting(page, server):
    table = sit_down(page, server, SEED, DRAW, speed="off")
    page.route("**/moves", lambda route: None)
    table.play("s")
    page.goto("/levels")
    expect(page.locator(".level").first).to_be_visible(timeout=15_000)  # a request gives up after 20 s
    page.unroute_all(behavior="ignoreErrors")
