"""The moves that the fair player makes after an option. The point of a move often shows only two moves later."""

from collections.abc import Callable, Sequence

from games.fair.advice import advise
from games.fair.options import Option, Rated
from games.fair.variant_advice import can_progress
from games.fair.view import face_down
from games.rules.table import Table
from games.solver.steps import Steps

MOST_MOVES = 5

Following = tuple[Option, ...]


def play_on(
    table: Table,
    option: Option,
    is_enough: Callable[[Table, int], bool],
    advised: dict[Table, list[Rated]],
) -> Steps[Following]:
    """Follow the best advice after `option`, until `is_enough` holds for a table and the moves made to reach it.

    It never returns to a table. `advised` keeps the advice so far, because lines often meet.
    """
    moves: list[Option] = []
    now = option.after(table)
    seen = {table, now}
    while len(moves) < MOST_MOVES and not is_enough(now, len(moves)) and not now.won and can_progress(now):
        if now not in advised:
            advised[now] = yield from advise(now)
        if not (best := next((each for each, _ in advised[now] if each.after(now) not in seen), None)):
            break
        moves.append(best)
        now = best.after(now)
        seen.add(now)
        yield
    return tuple(moves)


def following_each(table: Table, options: Sequence[Option]) -> Steps[list[Following]]:
    """Each line ends with the first move that shows an unknown card, so none depends on such a card."""
    unknown, lines = face_down(table), []
    advised: dict[Table, list[Rated]] = {}
    for option in options:
        lines.append((yield from play_on(table, option, lambda now, _: face_down(now) != unknown, advised)))
    return lines
