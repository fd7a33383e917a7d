"""The table when the network, the server or another screen gets in the way."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import play, play_all
from tests.api import RemotePlayer, ok, player_in, winning_moves
from tests.browser.site import shown_link
from tests.browser.table_page import LESSONS, TablePage, guest_of, short_win, sit_down

SEED, DRAW, MOVES = short_win()


def unsaved(page):
    return page.get_by_text("Not saved yet")


def test_a_whole_game_by_touch_across_two_browsers_and_a_restart(new_page, own_server):
    own_server.start()
    phone = sit_down(new_page(own_server), own_server, SEED, DRAW, speed="fast")
    half = len(MOVES) // 2
    phone.play(MOVES[: half // 2], by="drag")
    phone.page.emulate_media(reduced_motion="reduce")  # waiting for every card to land would double the time
    phone.play(MOVES[half // 2 : half])
    phone.saved_game()
    phone.share("Move to a new phone")
    link = shown_link(phone.page)
    phone.page.keyboard.press("Escape")

    own_server.restart()
    other = TablePage(new_page(own_server, reduced_motion="reduce"))
    other.page.goto(link)
    other.page.get_by_role("main").locator("button.primary").click()
    other.wait_until_live().expect_table(phone.model)
    other.model = phone.model
    other.play(MOVES[half : half + 10])
    phone.expect_table(other.model)
    other.play(MOVES[half + 10 :])

    for screen in (other, phone):
        expect(screen.panel).to_contain_text("You won!")
    assert other.saved_game()["status"] == "won"
    assert phone.player.me()["stats"]["won"] == 1


def test_twenty_moves_with_no_network_are_kept_and_saved_after_a_reload(page, server):
    table = sit_down(page, server, SEED, DRAW, speed="off")
    page.route("**/moves", lambda route: route.abort())
    table.play(MOVES[:20])
    expect(unsaved(page)).to_be_visible()
    page.reload()
    table.expect_table()
    expect(unsaved(page)).to_be_visible()
    page.unroute("**/moves")
    assert table.saved_game()["version"] == 20
    expect(unsaved(page)).to_be_hidden()


def test_a_move_whose_answer_was_lost_is_applied_once(page, server):
    table = sit_down(page, server, speed="off")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer)
    table.play("s s s")
    expect(unsaved(page)).to_be_visible()
    page.unroute("**/moves")
    assert table.saved_game()["line"] == "s3"
    expect(table.message).to_be_empty()


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_asked_again(page, server, status):
    table = sit_down(page, server, speed="off")
    busy = {"error": {"code": "busy", "message": "Busy."}}
    page.route(
        "**/moves", lambda route: route.fulfill(status=status, json=busy, headers={"Retry-After": "1"})
    )
    table.play("s")
    expect(unsaved(page)).to_be_visible()
    page.unroute("**/moves")
    assert table.saved_game()["line"] == "s1"


def test_when_another_screen_moved_first_its_game_wins_and_the_player_is_told(page, server):
    table = sit_down(page, server, moves="s")
    game = table.saved_game()
    page.route("**/moves", lambda route: route.abort())
    table.play("s s")
    table.player.play(game, "undo")
    page.unroute("**/moves")
    expect(table.message).to_contain_text("another screen")
    table.expect_table(deal("win21", 3))


def cut_off(table):
    """A route would not stop the request that a tab makes as it closes."""
    table.page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    return table


def second_tab(table):
    """The same game in another tab, which shares its local storage and cannot save."""
    return cut_off(TablePage(table.page.context.new_page()).open(f"/games/{table.game_id}"))


def test_two_offline_tabs_play_one_game_in_turn(page, server):
    table = sit_down(page, server, SEED, DRAW, speed="off")
    page.route("**/moves", lambda route: route.abort())
    other = second_tab(table)
    for turn, (mover, follower) in enumerate([(table, other), (other, table)] * 2):
        mover.play(MOVES[3 * turn : 3 * turn + 3], by="key")
        follower.model = mover.model
        follower.expect_table()
    page.unroute("**/moves")
    assert table.saved_game()["version"] == other.saved_game()["version"] == 12
    expect(table.message).to_be_empty()


def test_a_tab_shows_and_sends_the_unsaved_moves_of_a_closed_one(page, server):
    table = sit_down(page, server, SEED, DRAW, speed="off")
    other = second_tab(table).follow(table.saved_game())
    other.play(MOVES[:25], by="key")
    other.page.close()
    table.model = other.model
    table.expect_table()
    table.play(MOVES[25:26])
    assert table.saved_game()["version"] == 26
    expect(table.message).to_be_empty()


def test_a_tap_in_a_frozen_tab_brings_it_up_to_date_and_loses_no_move(page, server):
    page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    table = sit_down(page, server, speed="off")
    other = second_tab(table).follow(table.saved_game())
    other.play("s s s")
    other.page.close()
    table.wait_for('() => Object.values(localStorage).some((text) => text.includes(\'"s","s","s"\'))')
    table.expect_version(0)
    table.tap("stock")
    table.expect_table(other.model)
    table.model = other.model
    table.play("s")
    assert table.saved_game()["line"] == "s4"


@pytest.mark.parametrize("path", ["/", "/help"])
def test_an_open_page_sends_what_a_closed_tab_left_of_another_game(page, server, path):
    table = sit_down(page, server, SEED, DRAW, MOVES[:-1], speed="off")
    table.player.start(seed="another", draw=1)
    bystander = page.context.new_page()
    bystander.goto(path, wait_until="networkidle")
    with bystander.expect_response(f"**/{table.game_id}/moves"):
        cut_off(table).play(MOVES[-1:])
        page.close()
    assert table.player.me()["stats"]["won"] == 1


def test_a_run_of_turns_is_one_request_and_the_mover_gets_no_push(page, server):
    pushes, sent = [], []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: pushes.append(json.loads(text)))
    )
    page.on("request", lambda request: request.url.endswith("/moves") and sent.append(request.post_data_json))
    page.clock.install()
    table = sit_down(page, server, speed="off")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    for key in "sss":
        page.keyboard.press(key)
    page.clock.run_for(1800)
    expect(unsaved(page)).to_be_hidden()
    page.keyboard.press("u")
    table.player.play(table.saved_game(), "redo")
    table.expect_version(5)
    assert [body["moves"] for body in sent] == [["s", "s", "s", "undo"]]
    assert [push["game"]["version"] for push in pushes if push["type"] == "game"] == [0, 5]


def test_held_turns_are_sent_when_the_page_is_left(page, server):
    table = sit_down(page, server, speed="off")
    with table.player.socket(f"/ws/games/{table.game_id}") as socket:
        socket.recv(timeout=20)
        table.play("s")
        page.goto("/robots.txt")
        assert json.loads(socket.recv(timeout=20))["game"]["line"] == "s1"


def test_held_turns_reach_the_server_before_the_next_game_starts(page, server):
    table = sit_down(page, server, speed="off")
    first = table.game_id
    table.open_deal_form()
    page.get_by_role("radio", name="Any deal").check()
    with page.expect_response("**/api/v1/games"):
        page.evaluate(
            """() => {
                document.querySelector('[data-pile="stock"]').click();
                document.querySelector(".deal-button").click();
            }"""
        )
    assert ok(table.player.get(f"/games/{first}"))["line"] == "s1"


def test_the_table_is_not_offline_while_only_pushes_are_down(page, server):
    page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(url) { super(url.replace('/games/', '/games/x')); } }"
    )
    game = player_in(page, server).start(seed="win21")
    page.route(f"**/api/v1/games/{game['id']}", lambda route: route.abort())
    page.goto(f"/games/{game['id']}")
    expect(page.locator("#offline")).to_be_visible()
    page.unroute_all()
    expect(page.locator("#offline")).to_be_hidden()


def test_clearing_local_storage_loses_nothing(page, server):
    table = sit_down(page, server, four_colour=True)
    table.play("s s")
    game = table.saved_game()
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    table.open().expect_table()
    assert table.game_id == game["id"]
    expect(page.locator("html")).to_have_attribute("data-deck", "four")


def test_closing_the_tab_during_the_finish_is_one_win(page, server):
    table = sit_down(page, server, SEED, DRAW, MOVES[:-7])
    with page.expect_response("**/moves"):
        table.button("Finish").click()
    page.close()
    assert table.player.me()["stats"]["won"] == 1


def test_a_win_that_never_left_is_sent_from_the_next_page_whatever_its_game(page, server):
    table = sit_down(page, server, SEED, DRAW, MOVES[:-1])
    cut_off(table).play(MOVES[-1:])
    expect(table.panel).to_contain_text("You won!")
    later, other = page.context.new_page(), table.player.start(seed="another", draw=1)
    page.close()
    with later.expect_response("**/moves"):
        later.goto(f"/games/{other['id']}")
    assert table.player.me()["stats"]["won"] == 1


def test_winning_on_two_screens_at_once_is_one_win(new_page, server):
    first = sit_down(new_page(), server, SEED, DRAW, MOVES[:-1], speed="off")
    second, _ = guest_of(new_page(reduced_motion="reduce"), first, "game")
    for table in (first, second):
        table.page.route("**/moves", lambda route: route.abort())
        table.play(MOVES[-1:])
    for table in (first, second):
        table.page.unroute("**/moves")
        assert table.saved_game()["version"] == len(MOVES)
        expect(table.message).to_be_empty()
    assert first.player.me()["stats"]["won"] == 1


def test_a_watcher_follows_cannot_move_and_is_shut_out_when_the_link_is_revoked(new_page, server):
    table = sit_down(new_page(), server)
    watcher, link = guest_of(new_page(), table, "watch")
    table.play("s s")
    watcher.expect_table(table.model)
    watcher.tap("stock")
    expect(watcher.message).to_contain_text("You are watching")
    expect(watcher.button("Undo")).to_be_hidden()
    watcher.expect_version(2)
    table.player.delete(f"/links/{link['id']}")
    expect(watcher.panel).to_contain_text("This game is closed")


def test_in_a_ranked_game_the_next_reserve_card_is_a_back_until_the_server_answers(page, server):
    server.wait_for_solver()
    today = datetime.now(UTC).date().isoformat()
    scout = RemotePlayer(server)
    known = scout.resign(scout.start(daily=today))
    moves = winning_moves(known["seed"], known["table"]["draw"])
    opening = deal(known["seed"], known["table"]["draw"])
    count = next(n for n in range(len(moves)) if len(play_all(opening, moves[: n + 1]).reserve) < 13)

    player = player_in(page, server)
    ok(player.patch("/me", preferences={"taught": LESSONS}))
    game = player.play(player.start(daily=today), moves[:count])
    table = TablePage(page).open(f"/games/{game['id']}").follow(game, known["seed"])
    after = play(table.model, moves[count])
    page.route("**/moves", lambda route: route.abort())
    table.play(moves[count : count + 1])
    expect(table.pile("reserve").locator("[data-card]")).to_have_count(0)
    table.tap("reserve")
    expect(table.message).to_contain_text("as soon as the server answers")
    page.unroute("**/moves")
    table.expect_table(after)


def test_a_first_deal_that_fails_is_asked_for_again(page, server):
    ok(player_in(page, server).patch("/me", name="Ada"))  # a newcomer's deal comes with the page
    busy = {"error": {"code": "busy", "message": "The dealer is busy."}}
    page.route(
        "**/api/v1/games", lambda route: route.fulfill(status=503, json=busy, headers={"Retry-After": "1"})
    )
    page.goto("/")
    expect(page.locator("#message")).to_contain_text("The dealer is busy.")
    page.unroute("**/api/v1/games")
    expect(page.locator("[data-card]")).to_have_count(6)


def test_a_part_that_a_new_release_took_away_is_fetched_after_one_reload(page, server):
    table = sit_down(page, server, speed="off")
    table.play("s")
    page.route("**/healthz", lambda route: route.fulfill(status=503))
    page.route("**/new-game.js", lambda route: route.fulfill(status=404), times=1)
    with page.expect_event("load"):
        page.keyboard.press("n")
    table.wait_until_live().expect_table()
    page.keyboard.press("n")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_with_the_server_gone_the_game_opens_and_plays_to_its_end(new_page, proxy):
    page = new_page(proxy, service_workers="allow")
    table = sit_down(page, proxy, SEED, DRAW, MOVES[:-30], speed="off")
    page.evaluate("caches.open('canfield-older-release').then(() => {})")
    table.play(MOVES[-30:-29])
    table.saved_game()
    table.wait_for("() => navigator.serviceWorker.controller")
    assert "canfield-older-release" not in page.evaluate("caches.keys()")
    assert "data-cached" not in page.reload().text()
    proxy.stop()

    page.goto("/clubs/any")
    expect(page.locator(".site-nav a")).to_have_count(5)
    expect(page.locator("nav [aria-current]")).to_have_text(["Daily", "Clubs"])
    page.get_by_role("link", name="Back to the game").click()
    table.expect_table()
    table.play(MOVES[-29:])
    expect(table.panel).to_contain_text("You won!")
    expect(unsaved(page)).to_be_visible()
    table.panel.get_by_role("button", name="Review").click()
    expect(table.message).to_contain_text("cannot be reached")
    proxy.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    assert table.saved_game()["status"] == "won"


def test_tabs_that_open_together_make_one_player(page, server):
    page.goto("/robots.txt")
    page.evaluate("open('/'); open('/'); open('/'); null")
    while len(page.context.pages) < 4:
        page.context.wait_for_event("page")
    tabs = [TablePage(tab).wait_until_live() for tab in page.context.pages[1:]]
    own = {game["id"] for game in page.request.get("/api/v1/games").json()["results"]}
    assert {tab.game_id for tab in tabs} == own
