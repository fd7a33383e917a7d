"""The moves that the fair player makes after an option. The point of a move often shows only two moves later."""

from collections.abc import Callable, Sequence

from games.fair.advice import advise, obvious_best
from games.fair.options import Option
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
    advised: dict[Table, list[Option]],
) -> Steps[Following]:
    """Follow the best advice after `option`, until `is_enough` holds for a table and the moves made to reach it.

    It never returns to a table. `advised` keeps the advice so far, because lines often meet.
    """
    moves: list[Option] = []
    now = option.after(table)
    seen = {table, now}
    while len(moves) < MOST_MOVES and not is_enough(now, len(moves)) and not now.won and can_progress(now):
        if not (best := (yield from _best_to_new_table(now, seen, advised))):
            break
        moves.append(best)
        now = best.after(now)
        seen.add(now)
        yield
    return tuple(moves)


def _best_to_new_table(
    table: Table, seen: set[Table], advised: dict[Table, list[Option]]
) -> Steps[Option | None]:
    """Rating every option is slow, so it is done only if no obvious one will do."""
    if table not in advised:
        obvious = yield from obvious_best(table)
        advised[table] = [obvious] if obvious else []
    if all(each.after(table) in seen for each in advised[table]):
        advised[table] = [each.option for each in (yield from advise(table))]
    return next((each for each in advised[table] if each.after(table) not in seen), None)


def following_each(table: Table, options: Sequence[Option]) -> Steps[list[Following]]:
    """Each line ends with the first move that shows an unknown card, so none depends on such a card."""
    unknown, lines = face_down(table), []
    advised: dict[Table, list[Option]] = {}
    for option in options:
        lines.append((yield from play_on(table, option, lambda now, _: face_down(now) != unknown, advised)))
    return lines
