"""Fingers on the table."""

import pytest
from playwright.sync_api import expect

from games.rules.moves import legal_moves, moving_cards, play, play_all
from tests.browser.table_page import moment, short_win, sit_down
from tests.reference import golden


def moves_from(table, source):
    return [move for move in legal_moves(table) if move[0] == source]


def only_goes_home(table, _move):
    return moves_from(table, "w") == ["wf"]


def has_two_columns(table, _move):
    return len(moves_from(table, "w")) == 2 and "wf" not in legal_moves(table) and all(table.columns)


def top_centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"]


def set_animation_rate(page, rate, devtools=None):
    devtools = devtools or page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})
    return devtools


def test_ten_quick_taps_on_the_stock_show_before_the_server_answers(page, server):
    table = sit_down(page, server)
    held = []
    page.route("**/moves", lambda route: held.append(route))
    x, y = table.point("stock")
    for turns in range(1, 11):
        page.touchscreen.tap(x, y)
        assert table.pile("waste").locator("[data-card]").count() == 3 * turns
    assert page.evaluate("visualViewport.scale") == 1
    assert len(held) <= 1
    page.unroute("**/moves")
    assert table.saved_game()["line"] == "s10"


def test_two_drumming_fingers_lose_no_turn(page, server):
    table = sit_down(page, server)
    x, y = table.point("stock")
    table.touch("Start", (x - 15, y))
    table.touch("Start", (x - 15, y), (x + 15, y + 40))
    table.touch("End")
    table.expect_version(2)


def test_a_tap_may_drift(page, server):
    table = sit_down(page, server, *moment(only_goes_home)[0])
    x, y = table.point(table.model.waste[-1])
    table.touch("Start", (x, y))
    table.touch("Move", (x + 8, y + 8))
    table.touch("End")
    table.expect_table(play(table.model, "wf"))


def test_a_double_tap_plays_one_card(page, server):
    def two_in_a_row(table, move):
        return only_goes_home(table, move) and len(moves_from(play(table, "wf"), "w")) == 1

    position, _ = moment(two_in_a_row)
    table = sit_down(page, server, *position)
    point = table.point(table.model.waste[-1])
    # Stamped, so that the taps are 150 ms apart however busy the machine is.
    start = page.evaluate("Date.now()") / 1000
    for delay in (0, 0.15):
        table.touch("Start", point, timestamp=start + delay)
        table.touch("End", timestamp=start + delay + 0.05)
    table.expect_table(play(table.model, "wf"))
    assert table.saved_game()["version"] == len(position[2]) + 1


def test_a_turn_between_two_quick_taps_makes_them_two_moves(page, server):
    def home_turn_home(table, move):
        return only_goes_home(table, move) and only_goes_home(play_all(table, ["wf", "s"]), move)

    table = sit_down(
        page, server, *moment(lambda table, move: table.stock and home_turn_home(table, move))[0]
    )
    waste, stock = table.point(table.model.waste[-1]), table.point("stock")
    start = page.evaluate("Date.now()") / 1000
    for step, point in enumerate([waste, stock, waste]):
        table.touch("Start", point, timestamp=start + step / 10)
        table.touch("End", timestamp=start + step / 10 + 0.05)
    table.expect_table(play_all(table.model, ["wf", "s", "wf"]))


def test_dragging_down_or_pressing_long_leaves_the_page_alone(page, server):
    table = sit_down(page, server)
    page.evaluate("addEventListener('contextmenu', (event) => { window.menu = !event.defaultPrevented; })")
    card = table.model.columns[0][0]
    x, y = table.point(card)
    table.touch("Start", (x, y))
    for step in range(1, 5):
        table.touch("Move", (x, y + 70 * step))
    expect(table.card(card)).to_contain_class("held")
    table.touch("End")
    table.wait_until_still()
    table.card(card).click(button="right")
    assert page.evaluate("[scrollY, String(getSelection()), window.menu]") == [0, "", False]
    expect(table.card(card)).to_have_css("user-select", "none")
    expect(page.locator("#board")).to_have_css("touch-action", "none")
    table.expect_table(play(table.model, "s"))  # a right click turns the stock


@pytest.mark.parametrize("choice", [0, 1])
def test_a_card_with_two_places_lets_the_player_choose(page, server, choice):
    table = sit_down(page, server, *moment(has_two_columns)[0])
    moves = moves_from(table.model, "w")
    table.tap(table.model.waste[-1])
    expect(table.message).to_contain_text("Choose a place")
    expect(page.locator(".target")).to_have_count(2)
    # A second tap on the card takes the first place.
    table.tap(moves[1][1] if choice else table.model.waste[-1])
    table.expect_table(play(table.model, moves[choice]))
    expect(page.locator(".target, .chosen")).to_have_count(0)


def test_a_drag_shows_where_the_card_may_land_and_outlasts_a_save(page, server):
    (seed, draw, moves), _ = moment(has_two_columns)
    table = sit_down(page, server, seed, draw, moves[:-1])
    held = []
    page.route("**/moves", lambda route: held.append(route))
    table.play(moves[-1:])
    move = moves_from(table.model, "w")[1]
    table.hold(table.model.waste[-1], move[1])
    expect(page.locator(".target")).to_have_count(2)
    expect(table.pile(move[1]).locator(".over")).to_have_count(1)
    page.unroute("**/moves")
    table.saved_game()
    table.touch("End")
    table.expect_table(play(table.model, move))


def test_a_mouse_clicks_and_drags(new_page, server):
    page = new_page(has_touch=False, viewport={"width": 1440, "height": 900})
    position, move = moment(lambda table, move: move != "s" and len(moving_cards(table, move)) > 1)
    table = sit_down(page, server, *position)
    page.mouse.move(*table.point(moving_cards(table.model, move)[0]))
    page.mouse.down()
    page.mouse.move(*table.point(move[1]), steps=3)
    page.mouse.up()
    table.pile("stock").click()
    table.expect_table(play_all(table.model, [move, "s"]))


def test_a_wrong_move_goes_back_and_one_line_says_why(page, server):
    seed, draw, moves = golden("stuck")
    table = sit_down(page, server, seed, draw, moves)
    table.button("Look at the table").click()
    first, second, *_ = table.model.columns
    assert (first, second[0], second[-1]) == (("QH",), "AC", "6C")
    for card, onto, why in [
        (second[2], "3", "A column moves whole: drag its first card."),
        (second[0], "3", "its first card must fit"),
        (second[0], "fC", "last card can go home"),
        ("QH", "3", "Colours alternate"),
        ("QH", "2", "builds down by one"),
        ("QH", "fH", "builds up in suit"),
        ("5H", "2", "Nothing leaves a foundation"),
    ]:
        home = table.point(card)
        table.drag(card, onto)
        expect(table.message).to_contain_text(why)
        table.wait_until_still()
        assert table.point(card) == home
    assert table.saved_game()["version"] == len(moves)


def test_turning_the_phone_during_a_drag_puts_the_card_back(page, server):
    table = sit_down(page, server)
    card = table.model.columns[0][0]
    table.hold(card, "3")
    expect(table.card(card)).to_contain_class("held")
    page.set_viewport_size({"width": 844, "height": 390})
    table.wait_until_still()
    table.touch("End")
    assert top_centre(table.card(card)) == top_centre(table.pile("1"))
    table.expect_table()


def test_turning_the_phone_during_the_finish_loses_no_card(page, server):
    seed, draw, moves = short_win(1)
    table = sit_down(page, server, seed, draw, moves[:-30])
    table.button("Finish").click()
    page.set_viewport_size({"width": 844, "height": 390})
    expect(table.panel).to_contain_text("You won!")
    page.set_viewport_size({"width": 390, "height": 700})
    table.wait_until_still()
    won = play_all(table.model, moves[-30:])
    table.expect_table(won)
    for suit in "CDHS":
        assert top_centre(table.card(won.foundation(suit)[-1])) == top_centre(table.pile(f"f{suit}"))


def test_no_animation_holds_up_the_next_move(page, server):
    seed, draw, moves = short_win(1)
    table = sit_down(page, server, seed, draw)
    table.wait_until_still()
    set_animation_rate(page, 0)
    turns = moves.index("wf")
    for _ in range(turns):
        table.tap("stock")
    x, y = table.point("waste")
    page.touchscreen.tap(x, y)
    table.expect_table(play_all(table.model, moves[: turns + 1]))
    assert page.evaluate("document.getAnimations().length") > 0


def test_a_tap_on_its_way_to_the_stock_does_not_land_on_the_panel_that_rises_there(page, server):
    seed, draw, moves = golden("stuck")
    table = sit_down(page, server, seed, draw, moves[:-1], speed="off")
    devtools = set_animation_rate(page, 0)
    page.keyboard.press(moves[-1][0])
    expect(table.panel).to_contain_text("No more moves")
    table.tap("stock")
    table.expect_version(len(moves) + 1)

    set_animation_rate(page, 1, devtools)
    table.panel.get_by_role("button", name="Look at the table").click()
    expect(table.panel).to_be_hidden()


def test_the_win_panel_takes_no_tap_while_its_fade_is_held_up(page, server):
    """Timers run on here while animations stand still, as they can on a busy phone."""
    seed, draw, moves = short_win()
    page.clock.install()
    table = sit_down(page, server, seed, draw, moves[:-1])
    table.wait_until_still()
    devtools = set_animation_rate(page, 0)
    table.play(moves[-1:], by="key")
    expect(table.panel).to_contain_text("You won!")
    page.clock.run_for(5000)
    expect(table.panel).to_have_css("opacity", "0")
    expect(table.panel).to_have_css("pointer-events", "none")

    set_animation_rate(page, 10, devtools)
    expect(table.panel).to_have_css("opacity", "1")
    expect(table.panel).to_have_css("pointer-events", "auto")


def test_a_touch_brings_mouse_events_only_to_take_the_focus_or_hide_its_ring(page, server):
    table = sit_down(page, server)
    page.evaluate("window.presses = 0; addEventListener('mousedown', () => presses++)")
    table.tap("stock")
    expect(page.locator("#board :focus")).to_have_count(1)
    table.tap("stock")
    table.expect_version(2)
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#board :focus-visible")).to_have_count(1)
    table.tap("stock")
    expect(page.locator("#board :focus-visible")).to_have_count(0)
    assert page.evaluate("presses") == 2
