"""Seats that replay a game: a friend's, or a simulated player's."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from games.bots.pace import PACES, paced
from games.core.solving import jobs
from games.core.solving.pool import pool
from games.core.store import log
from games.core.store.models import Game
from games.features.races.models import Seat
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import play
from games.rules.table import Table
from games.solver.greedy import greedy_line
from games.web.limits.rates import Requester

STEP_MS = 500  # changes within one such interval are merged, which limits a script's length


def of_friend(game: Game) -> Seat:
    script = _script((entry.ms, table) for entry, table in log.replay(game))
    return Seat(kind="recording", player=game.player, recorded=game, script=script, line=game.line)


def of_computer(seed: str, draw: int, strength: str, requester: Requester) -> Seat:
    """Never call this in a transaction: it waits for a worker."""
    return _computer(
        seed, draw, strength, pool.run(jobs.recording, seed, draw, strength, requester=requester)
    )


def of_stand_in(seed: str, draw: int, strength: str) -> Seat:
    """Greedy play at that computer's pace. It sees no hidden card either, and needs no worker."""
    seat = _computer(
        seed, draw, strength, list(paced(list(greedy_line(deal(seed, draw))), PACES[strength], seed))
    )
    seat.stand_in = True
    return seat


def _computer(seed: str, draw: int, strength: str, entries: Sequence[tuple[str, int]]) -> Seat:
    moves = [move for move, _ms in entries]
    tables = list(accumulate(moves, play, initial=deal(seed, draw)))[1:]
    script = _script(zip((ms for _move, ms in entries), tables, strict=True))
    return Seat(kind="computer", strength=strength, script=script, line=Line.of(moves).text())


def _script(steps: Iterable[tuple[int, Table]]) -> list[list[int]]:
    """Return a step for each change in cards home or reserve size, and a final step at the time the game ended."""
    script: list[list[int]] = []
    elapsed, shown = 0, [1, 13]
    for ms, table in steps:
        elapsed += ms
        counts = [table.home, len(table.reserve)]
        if counts != shown:
            if script and script[-1][0] // STEP_MS == elapsed // STEP_MS:
                script.pop()
            script.append([elapsed, *counts])
            shown = counts
    return script if script and script[-1][0] == elapsed else [*script, [elapsed, *shown]]
