"""A second tap never lands on what took the first one's place, and nothing covers what it talks about."""

import re

import pytest
from playwright.sync_api import expect

from games.bots.game import CASUAL, games
from games.rules.deal import deal
from games.rules.moves import legal_moves
from tests.api import ok, player_in
from tests.browser.site import double_tap, press
from tests.browser.table_page import LESSONS, TablePage, moment, short_win, sit_down
from tests.reference import golden

SEED, DRAW, MOVES = short_win()
SIZES = [(390, 844), (320, 480), (667, 320), (1440, 900)]
COVERED = """([cover, things]) => {
    const box = document.querySelector(cover).getBoundingClientRect();
    return [...document.querySelectorAll(things)].filter((thing) => {
        const { left, right, top, bottom } = thing.getBoundingClientRect();
        return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    }).map((thing) => thing.dataset.card ?? thing.className);
}"""
CLIPPED = """() => [...document.querySelectorAll(
        "button:not(.level), .button, h1, h2, .nickname, .level strong, .replay-caption")]
    .filter((each) => each.checkVisibility() && !each.closest(".skip, .visually-hidden, .facts"))
    .filter((each) => (each.clientWidth && each.scrollWidth > each.clientWidth + 1) ||
        each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.textContent || each.ariaLabel)"""


def at_each_size(table):
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        yield width, height


def test_a_double_tap_on_deal_does_not_ask_the_coach(page, server):
    table = sit_down(page, server, speed="off")
    page.set_viewport_size({"width": 320, "height": 568})  # where Deal lies over the tools
    first = table.game_id
    table.open_deal_form()
    asked = []
    page.on(
        "request", lambda request: re.search("/(hint|review)$", request.url) and asked.append(request.url)
    )
    beneath = double_tap(
        page, table.button("Deal"), lambda: expect(page.get_by_role("dialog")).to_have_count(0)
    )
    table.wait_until_live().tap("stock")
    assert beneath in ("Hint", "More help", "Undo")
    assert table.game_id != first
    assert (table.saved_game()["assisted"], asked) == (False, [])


def test_a_double_tap_on_revoke_revokes_one_link(page, server):
    player = player_in(page, server)
    game = player.start(seed="x")
    for _link in range(8):
        player.link("watch", game)
    page.goto("/settings")
    rows = page.locator("#links li")
    expect(rows).to_have_count(8)
    page.locator("#links h2").evaluate("(heading) => heading.scrollIntoView()")
    assert (
        double_tap(page, rows.first.get_by_role("button"), lambda: expect(rows).to_have_count(7)) == "Revoke"
    )
    page.reload()
    expect(rows).to_have_count(7)


def test_only_watching_the_winning_line_marks_a_retry(page, server):
    server.wait_for_solver()
    player = player_in(page, server)
    game = player.resign(player.start(seed=SEED, draw=DRAW))
    page.goto(f"/games/{game['id']}/review")
    expect(page.get_by_text("a retry sets no record")).to_be_visible()
    assert not player.start(retry=game["id"])["assisted"]
    press(page, "Watch the winning line")
    expect(page.get_by_role("button", name="Back to the game")).to_be_in_viewport()
    table = TablePage(page).open(f"/games/{player.start(retry=game['id'])['id']}")
    expect(table.message).to_contain_text("sets no record")


@pytest.mark.parametrize("position", [(SEED, DRAW, MOVES), golden("stuck", 3)], ids=["won", "stuck"])
def test_an_error_shows_in_front_of_a_panel(page, server, position):
    table = sit_down(page, server, *position, speed="off")
    page.route("**/api/v1/games", lambda route: route.abort())
    press(table.panel, "New game")
    expect(table.panel.get_by_text("cannot be reached")).to_be_in_viewport(ratio=1)


def test_the_stuck_panel_hides_no_card_on_a_large_screen_and_no_column_on_a_phone(page, server):
    table = sit_down(page, server, *golden("stuck", 3), speed="off")
    expect(table.panel).to_be_visible()
    columns = ", ".join(f'[data-pile="{number}"] .playing-card' for number in "1234")
    in_view = {390: columns, 1440: ".playing-card:not(.buried)"}
    for width, _height in at_each_size(table):
        expect(table.panel).to_be_in_viewport(ratio=1)
        if width in in_view:
            assert page.evaluate(COVERED, ["#panel", in_view[width]]) == [], width


def test_the_stuck_panel_keeps_off_the_last_cards_of_long_columns(page, server):
    table = sit_down(page, server, "st8", 3, next(games(CASUAL, deal("st8", 3), "x")).moves, speed="off")
    assert max(map(len, table.model.columns)) == 9
    page.set_viewport_size({"width": 390, "height": 844})
    expect(table.panel).to_be_visible()
    columns = ", ".join(f'[data-pile="{number}"] .playing-card' for number in "1234")
    table.wait_for(f"(what) => !({COVERED})(what).length", ["#panel", columns])


def test_a_hint_keeps_off_the_cards_that_it_points_at_in_a_long_column(page, server):
    position, move = moment(
        lambda table, move: (
            move[1:] == "f" and move[0].isdigit() and len(table.columns[int(move[0]) - 1]) >= 9
        )
    )
    table = sit_down(page, server, *position, speed="off")
    hint = {
        "version": len(position[2]),
        "verdict": "winnable",
        "moves": [move],
        "guess": False,
        "why": "It frees the card beneath.",
    }
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    table.button("Hint").click()
    expect(page.locator(".hint-from, .hint-to")).to_have_count(2)
    for size in at_each_size(table):
        assert page.evaluate(COVERED, [".prompt", ".hint-from, .hint-to"]) == [], size
        expect(page.locator(".prompt")).to_be_in_viewport(ratio=1)


def test_a_tap_on_a_hinted_card_makes_the_hinted_move(page, server):
    def base_card_can_be_packed(table, _move):
        moves = [move for move in legal_moves(table) if move[0] == "w"]
        return len(moves) > 1 and table.waste[-1][0] == table.base

    position, _ = moment(base_card_can_be_packed)
    table = sit_down(page, server, *position, speed="off")
    move = next(move for move in legal_moves(table.model) if move[0] == "w" and move != "wf")
    hint = {"version": len(position[2]), "verdict": "winnable", "moves": [move], "guess": False, "why": ""}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    table.button("Hint").click()
    expect(page.locator(".hint-from")).to_have_count(1)
    table.tap(table.model.waste[-1])
    table.expect_version(len(position[2]) + 1)
    assert table.saved_game()["line"].endswith(move)


def test_a_lesson_that_a_hint_replaced_is_taught_again(page, server):
    server.wait_for_solver()
    page.add_init_script(
        "{ const real = setTimeout; setTimeout = (run, ms, ...rest) => ms === 8000 ? 0 : real(run, ms, ...rest); }"
    )
    table = sit_down(page, server, taught=LESSONS[1:], speed="off")
    expect(table.prompt).to_contain_text("This deal starts at")
    table.button("Hint").click()
    expect(page.locator(".hint-from").first).to_be_attached()
    page.reload()
    expect(table.prompt).to_contain_text("This deal starts at")


def test_a_deal_that_is_stuck_at_once_leads_to_a_new_one(page, server):
    table = sit_down(page, server, "d225", 3, "s")
    expect(table.panel.locator(".panel-actions > *")).to_have_text(["New game"])


def test_a_seed_typed_while_another_deal_is_on_its_way_is_the_one_that_opens(page, server):
    table = sit_down(page, server, speed="off")
    held = []
    page.route("**/api/v1/games", lambda route: held.append(route), times=1)
    table.open_deal_form()
    table.button("Deal").click()
    page.get_by_role("radio", name="From a seed").check()
    page.get_by_role("textbox", name="Seed").fill("Mum’s ١٢٣")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    with page.expect_response("**/api/v1/games") as late:
        held[0].continue_()
    late.value.finished()
    assert table.saved_game()["seed"] == "mum's 123"


def test_back_closes_a_dialog_and_only_then_changes_game(page, server):
    table = sit_down(page, server, speed="off")
    first = table.game_id
    table.choose_from_menu("Retry")
    expect(table.root).not_to_have_attribute("data-game", first)
    second = table.game_id
    table.button("Menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (table.game_id, page.url.endswith(second)) == (second, True)

    table.button("Menu").click()
    table.button("Close").click()
    expect(page.locator("dialog")).to_have_count(0)
    page.go_back()
    expect(table.root).to_have_attribute("data-game", first)


def test_arrows_work_after_a_dialog_and_keys_on_any_layout(page, server):
    table = sit_down(page, server, speed="off")
    table.button("Menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(table.button("Menu")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(table.pile("stock")).to_be_focused()
    for key, code in (("ы", "KeyS"), ("&", "Digit1")):
        table.pile("stock").dispatch_event("keydown", {"key": key, "code": code})
    table.expect_version(1)
    expect(table.pile("1")).to_be_focused()


def test_my_games_keeps_its_place_filters_and_puts_games_away(page, server):
    player = player_in(page, server)
    for number in range(26):
        player.start(seed=f"game {number}")
    player.start(level=1)
    page.goto("/games")
    rows = page.locator(".game-row")
    for count in (20, 27):
        page.get_by_role("button", name="Show more").press("Enter")
        expect(rows).to_have_count(count)
    rows.nth(23).get_by_role("link", name="Resume").click()
    TablePage(page).wait_until_live()
    page.go_back()
    expect(rows.nth(23)).to_be_in_viewport()

    page.get_by_label("Kind").select_option("Levels")
    expect(rows).to_have_count(1)
    press(rows, "Put away")
    expect(rows).to_have_count(0)
    page.get_by_label("Show").select_option("Put away")
    rows.get_by_role("button", name="Bring back").press("Enter")
    expect(rows).to_have_count(0)
    assert ok(player.get("/games?put_away=true"))["results"] == []


def test_a_locked_level_says_how_to_open_it(page):
    page.goto("/levels")
    press(page, "Level 5")
    expect(page.get_by_text("Win level 4 to open level 5.")).to_be_visible()


def test_a_reviews_caption_shows_the_whole_move(page, server):
    player = player_in(page, server.wait_for_solver())
    game = player.play(player.start(seed=SEED, draw=DRAW), MOVES)
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"/games/{game['id']}/review")
    expect(page.locator(".chance-graph")).to_be_visible()
    page.keyboard.press("Home")
    widths = set()
    for _move in range(40):
        page.keyboard.press("Shift+ArrowRight")
        assert page.evaluate(CLIPPED) == []
        widths.add(page.locator('[data-pile="stock"]').bounding_box()["width"])
    assert len(widths) == 1, "the cards keep their size"


def test_large_text_breaks_no_button_or_name(page, server):
    server.wait_for_solver()
    table = sit_down(page, server, SEED, DRAW, MOVES, speed="off")
    player, game = table.player, {"id": table.game_id}
    ok(player.patch("/me", name="Wilhelmina Featherstone"))
    lost = player.resign(player.start(seed=SEED, draw=DRAW))
    race = ok(player.post("/races", computer="easy"))
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    screens = {
        f"/games/{game['id']}": "#panel .button",
        f"/games/{lost['id']}/review": "#proof-actions .button",
        f"/races/{race['id']}": ".chair",
        player.link("challenge", game)["url"]: ".challenge-hero",
        "/games": ".game-row",
        "/levels": ".level",
        "/daily": ".daily-hero",
        "/races": "#recent li",
        "/settings": "#links li",
    }
    faults = {}
    for path, ready in screens.items():
        page.goto(path)
        expect(page.locator(ready).first).to_be_visible()
        faults[path] = page.evaluate(CLIPPED)
    assert {path: found for path, found in faults.items() if found} == {}


def test_a_button_that_leaves_the_page_stays_off_while_the_next_one_loads(page, server):
    player = player_in(page, server)
    player.resign(player.start(seed="x"))
    page.goto("/games")
    page.route(
        re.compile(r"(?<!v1)/games/\w{16}$"), lambda route: route.fulfill(status=204)
    )  # which never loads
    retry = page.get_by_role("button", name="Retry")
    with page.expect_request(lambda request: request.is_navigation_request()):
        retry.click()
    assert retry.get_attribute("aria-disabled") == "true"
