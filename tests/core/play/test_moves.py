from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.core.play import changes
from games.core.play.errors import Stale
from games.core.store import log
from games.core.store.models import Game
from games.rules import line, moves
from tests.api import ok, refusal
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)


@pytest.fixture
def game(player):
    return player.start(seed=SEED, draw=DRAW)


def test_a_whole_game(player, game):
    won = player.play(game, WIN)
    assert (won["status"], won["version"], won["table"]["home"]) == ("won", len(WIN), 52)
    assert won["card_moves"] == sum(move != "s" for move in WIN)
    assert (won["can_undo"], won["can_redo"], won["stuck"]) == (False, False, False)
    assert player.read(game) == won


def test_moves_apply_all_or_none(player, game):
    response = player.try_moves(game, "s undo undo")
    assert refusal(response) == (422, "illegal_move")
    assert response.json()["error"] | {"code": ""} == {
        "code": "",
        "index": 2,
        "message": "There is nothing to undo.",
    }
    assert player.read(game) == game


def test_nothing_follows_the_winning_move(player, game):
    assert player.try_moves(game, [*WIN, "undo"]).json()["error"]["index"] == len(WIN)
    assert refusal(player.try_moves(player.play(game, WIN), "undo")) == (409, "game_over")


def test_a_resend_is_applied_once(player, game):
    later = player.play(player.play(game, "s s"), "undo")
    assert player.play(game, "s s") == later
    assert player.play(game, "s") == later


def test_a_resent_win_counts_once(player, game):
    assert player.play(game, WIN) == player.play(game, WIN)
    assert player.me()["stats"]["won"] == 1


@pytest.mark.parametrize(
    ("version", "sent"), [(0, "undo"), (0, "s s s"), (1, "undo"), (3, "s"), (2**53 - 1, "s")]
)
def test_any_other_version_is_stale(player, game, version, sent):
    current = player.play(game, "s s")
    response = player.try_moves({**game, "version": version}, sent)
    assert refusal(response) == (409, "stale")
    assert response.json()["game"] == current == player.read(game)


def test_a_resend_across_a_page_of_the_log(player, game):
    before = player.play(game, ["s"] * (log.PAGE_ENTRIES - 2))
    after = player.play(player.play(before, "s undo redo undo"), ["s"] * 600)
    assert player.play(before, "s undo redo undo s") == after
    assert refusal(player.try_moves(before, "s undo redo redo")) == (409, "stale")
    entries = ok(player.get(f"/games/{game['id']}/log"))["entries"]
    assert [entry["move"] for entry in entries] == ["s"] * 511 + ["undo", "redo", "undo"] + ["s"] * 600


def test_undo_and_redo_are_entries(player, game):
    played = player.play(game, WIN[:40])
    undone = player.play(played, ["undo"] * 40)
    assert (undone["table"], undone["version"], undone["can_undo"], undone["can_redo"]) == (
        game["table"],
        80,
        False,
        True,
    )
    redone = player.play(undone, ["redo"] * 40)
    assert (redone["table"], redone["card_moves"]) == (played["table"], 2 * played["card_moves"])


def test_resigning_is_final_and_raises_the_revision(player, game):
    resigned = player.resign(game)
    assert (resigned["status"], resigned["version"], resigned["revision"]) == ("resigned", 0, 1)
    assert player.resign(game) == resigned
    assert refusal(player.try_moves(game, "s")) == (409, "game_over")


def test_a_won_game_cannot_be_resigned(player, game):
    player.play(game, WIN)
    assert refusal(player.post(f"/games/{game['id']}/resign")) == (409, "game_over")


def test_the_log_ends_at_100_000_entries(player, game):
    Game.objects.update(version=99_999)
    nearly = {**game, "version": 99_999}
    assert refusal(player.try_moves(nearly, "s s")) == (422, "game_too_long")
    assert refusal(player.try_moves(player.play(nearly, "s"), "s")) == (422, "game_too_long")


@pytest.mark.parametrize("entry", ["s", "undo"])
def test_a_move_costs_the_same_at_entry_5000_as_at_entry_5(player, game, monkeypatch, entry):
    def cost(game):
        steps = []
        with monkeypatch.context() as patch, CaptureQueriesContext(connection) as queries:
            for module in (line, moves):
                patch.setattr(module, "turn", lambda *args, turn=module.turn: steps.append(1) or turn(*args))
            player.play(game, entry)
        assert len(queries[-1]["sql"]) < 1000 + 2 * log.PAGE_ENTRIES * log.ENTRY_BYTES
        return len(queries), len(steps)

    early = cost(player.play(game, ["s"] * 5))
    assert cost(player.play(player.read(game), ["s"] * 4994)) == early
    assert early[0] <= 3  # the session, the game, and the update


def test_time_comes_from_the_client_but_never_passes_the_games_age(player, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    game = player.start(seed=SEED, draw=DRAW)
    time_machine.shift(timedelta(seconds=200))
    game = player.play(game, "s s", ms=[1500.25, 90_000])
    assert game["seconds"] == 91
    assert player.play(game, "s", ms=[10**12])["seconds"] == 200
    assert [entry["ms"] for entry in ok(player.get(f"/games/{game['id']}/log"))["entries"]] == [
        1500,
        90_000,
        108_500,
    ]


def test_time_away_counts_a_minute_at_most(player, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    game = player.start(seed=SEED, draw=DRAW)
    time_machine.shift(timedelta(seconds=7))
    game = player.play(game, "s s")
    time_machine.shift(timedelta(hours=1))
    assert player.read(game)["seconds"] == 7
    assert player.play(game, "s")["seconds"] == 67


def test_stored_codes_cover_every_entry():
    entries = [log.Entry(move, log.LONGEST_MS) for move in (*moves.MOVES, "undo", "redo")]
    assert log.decode(log.encode(entries)) == entries


def test_a_move_worked_out_from_an_old_reading_is_not_saved(player, game):
    old_reading = Game.objects.get()
    current = player.play(game, "s s")
    with pytest.raises(Stale):
        changes.make_moves(old_reading, 0, ["s", "undo"])
    assert player.read(game) == current


def test_undo_and_redo_in_one_request_replay_the_line_once(player, game, monkeypatch):
    game, replays, replay = player.play(game, WIN[:-1]), [], line.Line.played_from
    monkeypatch.setattr(line.Line, "played_from", lambda *args: replays.append(1) or replay(*args))
    assert player.play(game, ["undo", "undo", "redo", "redo"] * 125)["table"] == game["table"]
    assert len(replays) == 1
