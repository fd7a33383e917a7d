"""A game from the deal to its end."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.moves import legal_moves, moving_cards, play, play_all
from games.rules.outlook import is_dead, is_safe
from tests.api import ok, player_in, winning_moves
from tests.browser.table_page import LESSONS, TablePage, moment, short_win, sit_down
from tests.reference import golden


def test_a_newcomer_is_dealt_level_1_and_taught_the_base_rank_once(page, server):
    table = TablePage(page).open()
    expect(page.get_by_role("heading", level=1)).to_have_text("Level 1 · Draw 1")
    expect(table.prompt).to_contain_text("This deal starts at")
    game, player = table.saved_game(), player_in(page, server)
    table.follow(game).play("s")
    table.saved_game()
    table.wait_for("() => localStorage['canfield:unsaved-preferences'] === '{}'")
    assert "base" in player.me()["preferences"]["taught"]
    table.open().expect_table()
    assert table.game_id == game["id"]
    expect(table.prompt).not_to_contain_text("This deal starts at")


@pytest.mark.parametrize(
    ("lesson", "words", "matters"),
    [
        (
            "refill",
            "fills every gap",
            lambda table, move: move[0] in "1234" and play(table, move).reserve != table.reserve,
        ),
        ("column", "moves whole", lambda table, move: move != "s" and len(moving_cards(table, move)) > 1),
        (
            "wrap",
            "Ranks go round",
            lambda table, move: move[1:].isdigit() and moving_cards(table, move)[0][0] == "K",
        ),
    ],
)
def test_a_lesson_comes_when_it_first_matters(page, server, lesson, words, matters):
    position, move = moment(matters)
    table = sit_down(page, server, *position, taught=[other for other in LESSONS if other != lesson])
    if lesson == "refill":
        expect(table.prompt).to_be_empty()
        table.play([move])
    expect(table.prompt).to_contain_text(words)
    if lesson != "refill":  # the note cannot tell whether the move is a good one
        expect(page.locator(".hint-from, .hint-to")).to_have_count(0)
    table.button("Dismiss").click()
    expect(table.prompt).to_be_empty()


@pytest.mark.parametrize(
    "wanted",
    [
        lambda table, move: move.isdigit() and table.reserve,
        lambda table, move: move == "s" and 0 < len(table.stock) < table.draw,
        lambda table, move: move == "s" and not table.stock,
    ],
    ids=["a column move with its refill", "a short last draw", "a turn-over"],
)
def test_undo_brings_back_the_exact_table(page, server, wanted):
    position, move = moment(wanted)
    table = sit_down(page, server, *position)
    before, saved = table.model, table.saved_game()["table"]
    table.play([move])
    table.button("Undo").click()
    table.expect_table(before)
    assert table.saved_game()["table"] == saved
    table.choose_aid("Redo")
    table.expect_table()


def test_take_back_passes_the_turns_and_the_last_card_move(page, server):
    (seed, draw, moves), move = moment(lambda table, move: move == "wf")
    table = sit_down(page, server, seed, draw, [*moves, move, "s", "s", "s"])
    table.choose_aid("Take back")
    table.expect_table(play_all(deal(seed, draw), moves))


@pytest.mark.parametrize("about", ["not stuck: the only moves", "an open gap and an empty waste"])
def test_a_move_still_to_come_is_not_called_stuck(page, server, about):
    table = sit_down(page, server, *golden(about))
    table.play("s")
    expect(table.panel).to_be_hidden()


def test_being_stuck_is_told_at_once_with_ways_on(page, server):
    seed, draw, moves = golden("stuck")
    table = sit_down(page, server, seed, draw, moves[:-1])
    page.route("**/moves", lambda route: None)
    table.play(moves[-1:])
    expect(table.panel.get_by_role("heading")).to_have_text("No more moves")
    expect(table.panel.locator(".panel-actions button")).to_have_text(
        ["Why did I lose?", "Rewind", "New game"]
    )
    table.button("Undo").click()
    expect(table.panel).to_be_hidden()
    table.expect_table(play_all(deal(seed, draw), moves[:-1]))


def test_a_dead_column_is_not_finished_but_explained(page, server):
    seed, draw, moves = golden("reserve, stock and waste empty")
    table = sit_down(page, server, seed, draw, moves[:-1])
    table.play(moves[-1:])
    expect(table.panel).to_contain_text(re.compile("This game is lost: .* lies on .* must go home first"))
    expect(table.button("Finish")).to_be_hidden()
    assert table.saved_game()["version"] == len(moves)


def test_a_move_that_blocks_a_column_is_pointed_out(page, server):
    def dead(table):
        return any(is_dead(column, table.base) for column in table.columns)

    position, move = moment(lambda table, move: not dead(table) and dead(play(table, move)))
    table = sit_down(page, server, *position)
    table.play([move])
    expect(table.prompt).to_contain_text("This game is lost")
    table.button("Undo").click()
    expect(table.prompt).to_be_empty()


def safe_moves(table):
    homes = [move for move in legal_moves(table) if move[1:] == "f" and (move != "wf" or table.draw == 1)]
    return [move for move in homes if is_safe(table, moving_cards(table, move)[0])]


def test_automatic_play_takes_only_safe_cards_and_yields_to_undo(page, server):
    def one_safe_card_follows(table, move):
        safe = safe_moves(after := play(table, move))
        alone = len(safe) == 1 and safe != ["wf"] and not safe_moves(play(after, safe[0]))
        return alone and table.draw == 3 and len(after.reserve) > 2 and safe_moves(play(after, "s")) == safe

    position, move = moment(one_safe_card_follows)
    page.clock.install()
    table = sit_down(page, server, *position, auto_play=True)
    table.play([move])
    page.clock.run_for(2000)
    table.expect_table(play(table.model, safe_moves(table.model)[0]))
    table.button("Undo").click()
    page.clock.run_for(2000)
    table.expect_table()
    table.play("s")
    page.clock.run_for(2000)
    table.expect_table()


def test_the_clock_rests_while_the_player_is_away_and_can_be_hidden(page, server):
    page.clock.install()
    table = sit_down(page, server)
    clock = page.locator("#clock")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    expect(clock).to_have_text("0:00")
    page.keyboard.press("s")
    page.clock.run_for(5300)
    expect(clock).to_have_text("0:05")

    page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    page.clock.run_for(30_000)
    page.clock.fast_forward("01:00:00")
    page.evaluate("delete document.hidden")
    page.clock.run_for(250)
    expect(clock).to_have_text("0:05")
    with page.expect_request("**/moves") as sent:
        page.keyboard.press("s")
        page.clock.run_for(2000)
    assert 5000 < sent.value.post_data_json["ms"][0] < 6000

    page.clock.resume()
    table.choose_from_menu("Settings")
    page.get_by_label(re.compile("clock", re.IGNORECASE)).click()
    expect(clock).to_be_hidden()


def test_new_games_of_each_kind_and_back_and_forward_between_them(page, server):
    table = sit_down(page, server, moves="s", speed="off")
    first, title = table.model, page.get_by_role("heading", level=1)
    for draw, kind, name in [("2", "Proven winnable", "Winnable deal"), ("3", "Any deal", "Any deal")]:
        table.open_deal_form()
        page.get_by_role("radio", name=draw, exact=True).check()
        page.get_by_role("radio", name=kind).check()
        table.button("Deal").click()
        expect(title).to_have_text(f"{name} · Draw {draw}")

    table.open_deal_form()
    page.get_by_role("radio", name="From a seed").check()
    page.get_by_role("textbox").fill("x" * 65)
    table.button("Deal").click()
    expect(page.locator("form").get_by_role("alert")).to_contain_text("1 to 64 characters")
    page.get_by_role("textbox").fill(" Hello  <b>World")
    table.button("Deal").click()
    table.expect_table(deal("hello <b>world", 3))
    table.button("Menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("Seed: hello <b>world")
    page.keyboard.press("Escape")

    page.reload()
    table.wait_until_live()
    for name in ("Any deal · Draw 3", "Winnable deal · Draw 2"):
        page.go_back()
        expect(title).to_have_text(name)
    page.go_back()
    table.expect_table(first)
    page.go_forward()
    expect(title).to_have_text("Winnable deal · Draw 2")


def test_a_deal_that_fails_says_so_even_after_an_impatient_second_press(page, server):
    table, held = sit_down(page, server, speed="off"), []
    page.set_viewport_size({"width": 667, "height": 320})
    page.route("**/api/v1/games", lambda route: held.append(route))
    table.open_deal_form()
    expect(table.button("Deal")).to_be_in_viewport(ratio=1)
    with page.expect_request("**/api/v1/games"):
        table.button("Deal").click()
    table.button("Deal").click()
    held[0].abort()
    expect(page.get_by_role("alert").filter(has_text="cannot be reached")).to_be_in_viewport()


def test_on_a_small_screen_the_win_is_seen_before_the_panel_covers_it(new_page, server):
    seed, draw, moves = short_win()
    page = new_page(viewport={"width": 320, "height": 480})
    page.add_init_script("""const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            const animation = animate.apply(this, how);
            if (this.id === "panel") window.fade = Object.assign(animation, { playbackRate: 1e-6 });
            return animation;
        };""")
    table = sit_down(page, server, seed, draw, moves[:-1])
    table.play(moves[-1:])
    table.wait_for("() => Boolean(window.fade)")
    opacity = """(panel) => {
        fade.currentTime = 2000;
        const before = getComputedStyle(panel).opacity;
        dispatchEvent(new Event("pointerdown"));
        return [before, fade.playState];
    }"""
    assert table.panel.evaluate(opacity) == ["0", "finished"]


def test_resigning_ends_the_game_and_retry_deals_it_again(page, server):
    table = sit_down(page, server, moves="s s", speed="off")
    resigned = table.game_id
    table.choose_from_menu("Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(table.panel).to_contain_text("Game resigned")
    expect(table.panel.get_by_role("link", name="Why did I lose?")).to_have_attribute(
        "href", f"/games/{resigned}/review"
    )
    expect(table.button("Undo")).to_be_disabled()
    table.button("Retry").click()
    table.expect_table(deal("win21", 3))
    assert table.game_id != resigned
    expect(table.panel).to_be_hidden()


def win_the_last_move(page, player, level):
    game = player.start(level=level)
    moves = winning_moves(game["seed"], game["table"]["draw"])
    game = player.play(game, moves[:-1])
    table = TablePage(page).open(f"/games/{game['id']}").follow(game)
    table.play(moves[-1:])
    return table


def test_a_level_win_offers_the_next_level_and_the_last_is_celebrated(page, server):
    player = player_in(page, server)
    ok(player.patch("/me", preferences={"taught": LESSONS}))
    table = win_the_last_move(page, player, 1)
    expect(table.panel).to_contain_text("You won level 1!")
    table.button("Play level 2").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Level 2 · Draw 1")
    expect(page.locator(".celebrating")).to_have_count(0)

    for level in range(2, 12):
        player.win(player.start(level=level))
    table = win_the_last_move(page, player, 12)
    expect(table.panel).to_contain_text("All twelve levels are yours")
    expect(page.locator(".celebrating")).to_have_count(1)


def test_a_tap_on_the_win_panel_counts_while_it_is_still_fading_in(page, server):
    page.add_init_script("""const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
            return animate.call(this, frames, this.id === "panel" ? { ...timing, duration: 1e7 } : timing);
        };""")
    player = player_in(page, server)
    ok(player.patch("/me", preferences={"taught": LESSONS}))
    table = win_the_last_move(page, player, 1)
    expect(table.panel).to_contain_text("new achievement")  # the panel has been drawn for the last time
    table.button("Play level 2").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Level 2 · Draw 1")


def test_sound_is_made_only_when_asked_for(page, server):
    page.add_init_script("window.sounds = 0; AudioBufferSourceNode.prototype.start = () => { sounds += 1; };")
    page.add_init_script("AudioBufferSourceNode.prototype.stop = () => {};")
    seed, draw, moves = short_win()
    sit_down(page, server, seed, draw, speed="off").play(moves[:2])
    assert (
        page.evaluate("performance.getEntriesByType('resource').some(({ name }) => name.includes('sound'))")
        is False
    )
    table = sit_down(page, server, seed, draw, sound=True)
    table.play(moves[:2])
    table.wait_for("() => sounds === 2")
