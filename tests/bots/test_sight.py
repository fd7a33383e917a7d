"""The players see only what a person sees: shuffling unseen cards changes nothing until one of them shows."""

from random import Random

import pytest

from games.bots.game import CAREFUL, HASTY, RANDOM, games
from games.bots.rivals import RIVALS
from games.rules.deal import deal
from games.rules.moves import play

# tests/fair has the expert.
PLAYERS = [RANDOM, HASTY, CAREFUL, *(rival.player for rival in RIVALS.values() if rival.player)]
pytestmark = pytest.mark.parametrize("player", PLAYERS, ids=lambda player: player.name)


def moves_until_shown(table, moves, secret):
    """The moves up to and including the one that first shows a secret card."""
    for count, move in enumerate(moves, 1):
        table = play(table, move)
        if secret & {*table.reserve[-1:], *table.waste}:
            return moves[:count]
    return moves


def with_shuffled(table, secret, chance):
    others = iter(chance.sample(sorted(secret), len(secret)))
    reserve, talon = (
        tuple(next(others) if card in secret else card for card in pile)
        for pile in (table.reserve, table.talon)
    )
    return table._replace(reserve=reserve, talon=talon)


def check_blind(player, secret_of):
    chance, differed = Random(1), 0
    for number in range(60):
        table = deal(f"sight {number}", 3 if player.lookahead > 3 else 1 + number % 3)
        secret = secret_of(table, chance)
        moves = next(games(player, table, str(number))).moves
        other = next(games(player, with_shuffled(table, secret, chance), str(number))).moves
        blind = moves_until_shown(table, moves, secret)
        assert other[: len(blind)] == blind
        differed += other != moves
    assert differed > 20, "once seen, the shuffled cards must matter, or this proves nothing"


def test_the_face_down_reserve_is_unknown(player):
    check_blind(player, lambda table, chance: set(table.reserve[: chance.randint(6, 12)]))


def test_the_stock_is_unknown_until_it_is_turned(player):
    check_blind(player, lambda table, chance: {*table.reserve[:12], *table.talon[chance.randint(0, 30) :]})
