"""Seats that replay a game: a friend's, or a simulated player's."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, groupby

from games.core.solving import jobs
from games.core.solving.pool import pool
from games.core.store import log
from games.core.store.models import Game
from games.features.races.models import Seat
from games.rules.deal import deal
from games.rules.history import REDO, UNDO
from games.rules.line import Line
from games.rules.moves import TURN, Move, play
from games.rules.table import Table
from games.web.limits.rates import Requester

STEP_MS = 500  # changes within one such interval are merged, which limits a script's length


def of_friend(game: Game) -> Seat:
    script = _script((entry.ms, table) for entry, table in log.replay(game))
    line_ms = step_times(log.read(game))
    return Seat(
        kind="recording", player=game.player, recorded=game, script=script, line=game.line, line_ms=line_ms
    )


def of_computer(seed: str, draw: int, strength: str, requester: Requester, twin: str) -> Seat:
    """Never call this in a transaction: it waits for a worker."""
    entries = pool.run(jobs.recording, seed, draw, strength, twin, requester=requester)
    moves = [move for move, _ms in entries]
    tables = list(accumulate(moves, play, initial=deal(seed, draw)))[1:]
    script = _script(zip((ms for _move, ms in entries), tables, strict=True))
    return Seat(
        kind="computer",
        strength=strength,
        script=script,
        line=Line.of(moves).text(),
        line_ms=step_times(entries),
    )


def table_at(seat: Seat, opening: Table, ms: int) -> Table:
    """The recording's table, this long after its own start. Moves that were later undone are left out."""
    steps, done = Line.from_text(seat.line).steps, bisect_right(seat.line_ms, ms)
    line = Line(steps[:done])
    if done < len(steps) and ms > 0:  # a step may be many turns of the stock, which are spread over its time
        began, moves = seat.line_ms[done - 1] if done else 0, list(Line((steps[done],)))
        made = len(moves) * (ms - began) // (seat.line_ms[done] - began)
        line = Line(line.steps + Line.of(moves[:made]).steps)
    return line.played_from(opening)


def step_times(entries: Iterable[tuple[Move, int]]) -> list[int]:
    """When each step of the game's final line ended. Turns of the stock in a row are one step."""
    made, undone, elapsed = list[tuple[Move, int]](), list[Move](), 0
    for move, ms in entries:
        elapsed += ms
        if move == UNDO:
            undone.append(made.pop()[0])
        else:
            made.append((undone.pop() if move == REDO else move, elapsed))
    times = []
    for move, run in groupby(made, lambda each: each[0]):
        run_times = [ms for _move, ms in run]
        times += run_times[-1:] if move == TURN else run_times
    return times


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
