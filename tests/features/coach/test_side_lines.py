"""Advice about another table of a game, and the moves that follow each option."""

from random import Random

import pytest

from games.fair.view import face_down, with_face_down
from games.models import Game
from games.rules.deal import deal, deck_for
from games.rules.moves import TURN, legal_moves, play, play_all
from games.rules.rule_sets import RULE_SETS
from tests.api import Player, ok, refusal
from tests.reference import golden

pytestmark = pytest.mark.usefixtures("solver")


def ask(player, game, **body):
    return player.post(f"/games/{game['id']}/advice", **body)


def options(player, game, **body):
    return ok(ask(player, game, **body))["options"]


def turning_up(table):
    """A move that shows the next reserve card."""
    return next(move for move in legal_moves(table) if len(play(table, move).reserve) < len(table.reserve))


def test_then_is_the_coachs_own_play_up_to_an_unknown_card_or_five_card_moves(player):
    seed, draw, moves = golden("a win", 3)
    game, endings = player.start(seed=seed, draw=draw), set()
    for count in (0, len(moves) // 5, len(moves) - 12):
        start = play_all(deal(seed, draw), moves[:count])
        for option in options(player, game, line=moves[:count])[:3]:
            line, expected = moves[:count] + option["moves"], []
            while True:
                if face_down(play_all(start, option["moves"] + expected)) != face_down(start):
                    endings.add("unknown card")
                elif sum(move != TURN for move in expected) == 5:
                    endings.add("five")
                elif replies := options(player, game, line=line + expected, follow=0):
                    expected += replies[0]["moves"]
                    continue
                break
            assert option["then"] == expected
    assert endings == {"unknown card", "five"}


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_line_gets_the_advice_of_a_game_that_played_it_whatever_lies_face_down(player, name):
    rules = RULE_SETS[name]
    opening = deal("c4", rules.default_draw, rules)
    line = [TURN, TURN]
    table = play_all(opening, line)
    hidden = face_down(table)
    other = with_face_down(table, tuple(Random(0).sample(hidden, len(hidden))))
    deck = [*other.reserve, *deck_for("c4")[13:18], *other.talon]

    game = player.start(seed="c4", rules=name)
    answer = options(player, game, line=line)
    assert answer == options(player, player.play(player.start(deck=deck, rules=name), line))
    assert answer
    for option in answer:
        moves = option["moves"] + option["then"]
        assert face_down(play_all(table, moves[:-1])) == hidden
        play_all(table, moves)
    assert player.read(game)["version"] == 0

    illegal = ask(player, game, line=[*line, "w1", "w1", "wf", "wf", "rf", "rf"])
    assert refusal(illegal) == (422, "illegal_move")


def test_follow_limits_the_options_that_get_then(player):
    game = player.start(seed="c4")
    every = options(player, game)
    assert len(every) > 1
    assert options(player, game, follow=1) == [every[0], *({**each, "then": None} for each in every[1:])]
    assert options(player, game, follow=0) == [{**each, "then": None} for each in every]


def test_a_line_is_allowed_and_marks_a_game_as_a_review_is_and_does(player):
    game, watcher = player.start(seed="c1"), Player()
    watcher.redeem(player.link("watch", game))
    assert refusal(ask(watcher, game, line=[])) == (403, "forbidden")
    assert refusal(ask(Player(), game, line=[])) == (404, "not_found")
    assert not player.read(game)["assisted"]
    assert options(player, game, line=[])
    assert player.read(game)["assisted"]
    player.resign(game)
    assert options(watcher, game, line=[TURN])

    finished = player.resign(player.start(seed="c2"))
    assert options(player, finished, line=[])
    assert not player.read(finished)["assisted"]
    assert not player.start(retry=finished["id"])["assisted"]

    secret = player.start(seed="c5")
    Game.objects.filter(id=secret["id"]).update(competing=True)
    assert refusal(ask(player, secret, line=[])) == (403, "forbidden")


def test_bad_lines_are_refused_and_mark_nothing(player):
    game = player.start(seed="c1")
    for line in ("s", None, [1], ["undo"], ["x"], [["s"]], [TURN] * 10_001):
        assert refusal(ask(player, game, line=line)) == (400, "invalid")
    assert refusal(ask(player, game, follow=-1)) == (400, "invalid")
    illegal = ask(player, game, line=[TURN, "H1"])
    assert (refusal(illegal), illegal.json()["error"]["index"]) == ((422, "illegal_move"), 1)
    assert not player.read(game)["assisted"]
    assert options(player, game, line=[TURN] * 10_000, follow=0)


def test_a_won_table_has_every_chance_and_takes_no_more_moves(player):
    seed, draw, moves = golden("a win", 3)
    game = player.start(seed=seed, draw=draw)
    answer = ok(ask(player, game, line=moves))
    assert (answer["chance"], answer["options"]) == (1, [])
    assert refusal(ask(player, game, line=[*moves, TURN])) == (422, "illegal_move")
