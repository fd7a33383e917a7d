"""Rounds of Racing Demon between simulated players, on a made-up clock."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.bots.demon.computer import FIRST_LOOK_MS, Habits, plan
from games.rules import demon
from games.rules.demon import Round
from games.rules.moves import Move


class Played(NamedTuple):
    end: Round
    ms: int
    log: list[tuple[int, Move, int]]  # seat, move and time


def play_round(state: Round, players: Sequence[Habits], luck: Random) -> Played:
    due = [FIRST_LOOK_MS] * len(players)
    planned: list[Move | None] = [None] * len(players)
    changed: dict[int, int] = {}
    log: list[tuple[int, Move, int]] = []
    quiet_until = demon.QUIET_SECONDS * 1000
    while True:
        now, seat = min((at, seat) for seat, at in enumerate(due))
        if now >= quiet_until:
            return Played(state, quiet_until, log)
        if (move := planned[seat]) and not demon.why_illegal(state, seat, move):
            before, state = state, demon.play(state, seat, move)
            log.append((seat, move, now))
            if state.out is not None:
                return Played(state, now, log)
            if demon.scored(before, state):
                quiet_until = now + demon.QUIET_SECONDS * 1000
            changed |= dict.fromkeys(demon.changed_piles(before, state), now)
        planned[seat], ms = plan(state, seat, players[seat], luck, [now - at for at in changed.values()])
        due[seat] = now + ms


def play_match(
    seed: str, players: Sequence[Habits], sizes: Sequence[int], rounds: int, draw: int
) -> list[Played]:
    luck = Random(seed)
    return [
        play_round(demon.deal(seed, number, draw, sizes), players, luck) for number in range(1, rounds + 1)
    ]


def totals(match: Sequence[Played]) -> list[int]:
    by_seat = zip(*(played.end.tables for played in match), strict=True)
    return [sum(map(demon.points, tables)) for tables in by_seat]
