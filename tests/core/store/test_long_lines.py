"""With runs, cards can go to and fro for ever."""

import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.core.play.serializers import table_json
from games.core.store import log
from games.core.store.long_lines import whole_line
from games.models import Game
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import NOTATION, play
from games.rules.rule_sets import RULE_SETS
from tests.api import ok
from tests.reference import FAMILY_GAMES

MOVES = FAMILY_GAMES[0]["moves"].split()
OPENING, TO_AND_FRO = MOVES[: MOVES.index("21:4")], ["21:4", "12:4"]


@pytest.fixture
def game(player):
    return player.play(player.start(seed="f6", draw=1, rules="relaxed"), OPENING)


def test_every_entry_reads_back_from_the_log():
    entries = [log.Entry(move, 10 * ticks) for ticks, move in enumerate(sorted({*NOTATION, "undo", "redo"}))]
    assert log.decode(log.encode(entries)) == entries


def test_the_first_releases_bytes_mean_what_they_did():
    assert log.decode(bytes.fromhex("000001 180064 e00000 080002")) == [
        ("s", 10),
        ("wf", 1000),
        ("43", 0),
        ("undo", 20),
    ]


def test_undo_and_redo_cross_the_pages_of_a_long_line(player, game):
    chance, tables, undone, line, entries = (
        random.Random(1),
        [deal("f6", 1, RULE_SETS["relaxed"])],
        [],
        [],
        [],
    )

    def apply(entry):
        if entry == "undo":
            tables.pop()
            undone.append(line.pop())
            return
        line.append(undone.pop() if entry == "redo" else entry)
        tables.append(play(tables[-1], line[-1]))
        if entry != "redo":
            undone.clear()

    for move in OPENING:
        apply(move)
    for kind, count in [
        ("move", 1500),
        ("undo", 1400),
        ("redo", 900),
        ("undo", 300),
        ("move", 800),
        ("undo", 1400),
    ]:
        while count:
            batch = []
            for _ in range(min(count, chance.choice((1, 33, 130, 500)))):
                shuffle = TO_AND_FRO[sum(":" in move for move in line) % 2]
                batch.append(kind if kind != "move" else chance.choice((shuffle, shuffle, shuffle, "s")))
                apply(batch[-1])
            game, count = player.play(game, batch), count - len(batch)
            entries += batch
            assert game["table"] == table_json(tables[-1])
            assert (game["can_undo"], game["can_redo"]) == (True, bool(undone))
            shown = list(Line.from_text(game["line"]))
            assert shown == line[-len(shown) :]
            assert game["line_start"] == (table_json(tables[-len(shown) - 1]) if shown != line else None)
        assert list(whole_line(Game.objects.get())) == line
    assert [
        entry["move"] for entry in ok(player.get(f"/games/{game['id']}/log"))["entries"]
    ] == OPENING + entries


@pytest.mark.parametrize("entry", ["21:4", "undo"])
def test_an_entry_does_the_same_work_at_5000_as_at_600(player, game, entry, monkeypatch):
    played, costs = [], []
    monkeypatch.setattr("games.rules.line.play", lambda *given: played.append(1) or play(*given))
    for pairs in (300, 2200):
        game = player.play(game, TO_AND_FRO * pairs)
        played.clear()
        with CaptureQueriesContext(connection) as queries:
            game = player.play(game, [entry])
        costs.append(len(queries))
        assert len(played) <= 32
        assert len(game["line"].split()) <= 512
        game = player.play(game, ["redo" if entry == "undo" else "12:4"])
    assert costs[0] == costs[1]


@pytest.mark.parametrize("seed", range(5))
def test_the_cards_home_that_a_log_tells_are_those_of_its_replay(player, seed):
    dice, game = random.Random(seed), player.start(seed=f"course-{seed}", rules="relaxed", draw=1)
    for _ in range(150):
        legal = game["table"]["legal"]
        homeward = [move for move in legal if move[-1] == "f" or move[0].isupper()]
        game = player.play(
            game, [dice.choice([*legal, *homeward * 3, *(m for m in ("undo", "redo") if game[f"can_{m}"])])]
        )
    row = Game.objects.get(pk=game["id"])
    homes = [table.home for _entry, table in log.replay(row)]
    assert list(log.cards_home(log.read(row))) == homes
    assert len(set(homes)) > 1
