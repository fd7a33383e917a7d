"""Reaching a card of the stock without a tap for each turn: the stock view, a hint, and holding the stock."""

from playwright.sync_api import expect

from benchmarks.taps_count import gestures
from games.rules.deal import deal
from games.rules.moves import legal_moves, play, play_all
from games.rules.stock import turnings, within_reach
from tests.browser.table.test_layout import resize
from tests.browser.table_page import LESSONS, moment, short_win, sit_down

A_PASS = ["s"] * 12


def waste_moves(table):
    return [move for move in legal_moves(table) if move[0] == "w"]


def over_the_end(table):
    """The turns to a card of the next pass that has one place, if the card after it can be reached too."""
    for turns, turned in enumerate(turnings(table)):
        if 0 < turned.turned < table.turned and len(moves := waste_moves(turned)) == 1:
            return turns if turned.talon[turned.turned] in within_reach(play(turned, moves[0])) else None
    return None


def sit_before_a_far_card(page, server):
    """The table, and the moves that play the card."""
    position, _ = moment(lambda table, _move: table.draw == 3 and table.stock and over_the_end(table))
    table = sit_down(page, server, *position, speed="off")
    turns = over_the_end(table.model)
    return table, [*["s"] * turns, *waste_moves(turnings(table.model)[turns])]


def cell(page, card):
    return page.locator(f'.stock-cards [data-key="{card}"]')


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_time(page):
    """From here, timers and the date move only when the test says so."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)


def test_three_quick_taps_in_the_stock_view_turn_to_a_card_play_it_and_do_no_more(page, server):
    page.clock.install()
    table, moves = sit_before_a_far_card(page, server)
    version = int(table.root.get_attribute("data-version"))
    page.keyboard.press("v")
    card = cell(page, play_all(table.model, moves[:-1]).waste[-1])
    box = card.bounding_box()
    assert (box["width"] >= 42, box["height"] >= 44) == (True, True)
    point = middle(card)
    stop_time(page)
    for made in (moves[:-1], moves, moves):
        page.touchscreen.tap(*point)
        table.expect_version(version + len(made))
    page.clock.resume()
    table.expect_table(play_all(table.model, moves))
    assert table.saved_game()["version"] == version + len(moves)


def test_the_stock_view_works_by_keyboard_and_names_each_card(page, server):
    table, moves = sit_before_a_far_card(page, server)
    goal = play_all(table.model, moves[:-1])
    page.keyboard.press("v")
    expect(cell(page, table.model.waste[-1])).to_be_focused()
    for key in ["Home", *["ArrowRight"] * (goal.turned - 1)]:
        page.keyboard.press(key)
    focused = page.locator(".stock-cards :focus")
    assert focused.get_attribute("aria-label").endswith(f", {len(moves) - 1} turns, Fits now")
    for _held in range(2):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    table.expect_table(goal)
    assert "top of the waste" in focused.get_attribute("aria-label")
    page.keyboard.press("Enter")
    table.expect_table(play_all(table.model, moves))
    expect(focused).to_have_count(1)


def test_the_stock_view_says_why_a_card_cannot_be_reached(page, server):
    table = sit_down(page, server, moves="s s", speed="off")
    page.keyboard.press("v")
    # In this order, the next page's tap is not on the same spot, where it could pass for a double tap.
    for index, why in [(0, "Turning skips the 4 of hearts."), (8, "You have not seen that card yet.")]:
        page.locator(".stock-cards > *").nth(index).tap()
        expect(table.message).to_contain_text(why)
    assert table.saved_game()["version"] == 2

    table = sit_down(page, server, draw=1, moves="s s", rules="rainbow", speed="off")
    cell(page, table.model.waste[0]).tap()
    expect(table.message).to_contain_text("The waste will not be turned over again.")
    assert table.saved_game()["version"] == 2


def test_a_double_tap_on_a_hint_turns_to_its_card_and_plays_it(page, server):
    page.clock.install()
    table, moves = sit_before_a_far_card(page, server)
    version = int(table.root.get_attribute("data-version"))
    hint = {"version": version, "verdict": "winnable", "moves": moves, "guess": False, "why": "It helps."}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    table.button("Hint").click()
    expect(table.prompt.locator(".prompt-step")).to_have_text(f"{len(moves) - 1} turns")
    before = table.prompt.bounding_box()
    point = middle(table.prompt)
    stop_time(page)
    page.touchscreen.tap(*point)
    expect(table.prompt.locator(".prompt-step")).to_have_text("Play")
    assert table.prompt.bounding_box() == before
    for _tap in range(2):
        page.touchscreen.tap(*point)
    page.clock.resume()
    table.expect_table(play_all(table.model, moves))
    assert table.saved_game()["version"] == version + len(moves)


def test_a_held_stock_keeps_turning_until_it_is_let_go_or_the_pass_ends(page, server):
    page.clock.install()
    table = sit_down(page, server, speed="off")
    fits = next(turns for turns, turned in enumerate(turnings(table.model)) if waste_moves(turned))
    point = table.point("stock")
    stop_time(page)
    table.touch("Start", point)
    table.expect_version(1)
    page.clock.run_for(500 * (fits - 1) + 1000)
    table.expect_version(fits)  # it lingers on a card that has a place
    table.touch("End")
    page.clock.run_for(3000)
    table.expect_version(fits)
    table.touch("Start", point)
    table.expect_version(fits + 1)
    page.clock.run_for(30_000)
    table.touch("End")
    page.clock.resume()
    assert table.saved_game()["line"] == "s12"


def test_with_limited_passes_a_held_stock_or_key_stops_at_a_card_that_has_a_place(page, server):
    page.clock.install()
    table = sit_down(page, server, draw=1, rules="casino", speed="off")
    fits = next(turns for turns, turned in enumerate(turnings(table.model)) if waste_moves(turned))
    point = table.point("stock")
    stop_time(page)
    table.touch("Start", point)
    table.expect_version(1)
    page.clock.run_for(30_000)
    table.touch("End")
    table.expect_version(fits)
    page.clock.resume()
    page.keyboard.press("u")
    for _held in range(5):
        page.keyboard.down("s")
    assert table.saved_game()["line"] == f"s{fits}"


def test_the_stock_view_is_offered_once_after_a_pass(page, server):
    table = sit_down(page, server, moves=A_PASS, taught=[each for each in LESSONS if each != "stock"])
    expect(table.prompt).to_be_empty()
    table.play("s")
    table.prompt.get_by_role("button", name="Open the stock view").click()
    expect(page.locator(".stock-cards [data-small-card]")).to_have_count(34)
    expect(table.prompt).to_be_empty()
    table.wait_for("() => localStorage['canfield:unsaved-preferences'] === '{}'")
    assert "stock" in table.player.me()["preferences"]["taught"]


def test_a_win_with_the_stock_view_open_is_celebrated(page, server):
    seed, draw, moves = short_win()
    table = sit_down(page, server, seed, draw, moves[:-1])
    page.keyboard.press("v")
    expect(page.locator(".stock-cards")).to_be_visible()
    table.play(moves[-1:], by="key")
    expect(page.locator("#stock-panel")).to_be_hidden()
    resize(table, **page.viewport_size)  # lets the board notice its new size
    assert page.locator(".celebrating").count() == 1


def test_a_win_takes_the_gestures_that_the_benchmark_counts(page, server):
    seed, draw, moves = short_win()
    line = [*A_PASS, "s", *moves]
    before, after = (list(gestures(deal(seed, draw), line, way)) for way in ("tap", "view"))
    page.clock.install()
    table = sit_down(page, server, seed, draw, speed="off")
    page.keyboard.press("v")
    expect(page.locator(".stock-cards")).to_be_visible()
    page.evaluate("window.presses = 0; addEventListener('pointerdown', () => { presses += 1; }, true)")
    version = 0
    for kind, made in after:
        if kind in ("tap", "card"):
            table.play(made, by="drag")
        elif kind == "finish":
            table.button("Finish").tap()
            break
        else:
            table.model = play_all(table.model, made)
            page.clock.fast_forward(1000)  # a person takes a moment to choose
            if kind == "view":
                page.touchscreen.tap(*middle(cell(page, table.model.waste[-1])))
            else:
                table.touch("Start", table.point("stock"))
                page.clock.run_for(20_000)
                table.touch("End")
        version += len(made)
        if table.root.get_attribute("data-status") != "won":
            table.expect_version(version)
    assert table.saved_game()["status"] == "won"
    assert page.evaluate("presses") == len(after)
    turning = [sum(kind in ("tap", "hold", "view") for kind, _ in each) for each in (before, after)]
    assert turning[1] <= turning[0] / 2
    assert len(after) <= len(before) / 2
