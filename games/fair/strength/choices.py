"""Rates the choices in a classic game that say something about its player's strength."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from games.fair.advice import rate_alike
from games.fair.options import Option, options_of
from games.fair.strength.estimate import Sums
from games.rules.history import REDO, UNDO
from games.rules.moves import TURN, Move, play
from games.rules.stock import within_reach
from games.rules.table import Table
from games.solver.steps import Steps

SHUFFLES = 24  # far fewer than a review takes, since noise averages out over a few games
MOST_CHOICES = 200  # of one game. Only undoing can give it so many.
HALF_COUNTED = (
    0.05  # a choice with this much at stake counts half, so that noise among equal options counts little
)


class Made(NamedTuple):
    """A choice: the table that it was made on, that table after any turns of the stock, and the card move."""

    table: Table
    turned: Table
    move: Move | None  # None if the player stopped here


class RatedChoice(NamedTuple):
    chances: list[float]  # of every option, best first
    played: float | None  # None if the player stopped here
    reserve: int


def rated_choices(opening: Table, log: Iterable[str], gave_up: bool) -> Steps[list[RatedChoice]]:
    """`log` may have undos and redos. `gave_up` is false if the clock, and not the player, ended the game."""
    found = []
    for made in islice(first_choices(opening, log), MOST_CHOICES):
        yield
        if not (_is_routine(made) if made.move else not gave_up) and (choice := _rated(made)):
            found.append(choice)
    return found


def sums_of(draw: int, choices: Iterable[RatedChoice]) -> Sums:
    """What is at stake is what a random option would give away. To stop gives away all that was left.

    No choice counts for more than 1. On an easy deal, the few that are all or nothing would outweigh all the others.
    """
    given = stake = 0.0
    for chances, played, _reserve in choices:
        at_stake = chances[0] - (0.0 if played is None else sum(chances) / len(chances))
        given += (chances[0] - (played or 0.0)) / (at_stake + HALF_COUNTED)
        stake += at_stake / (at_stake + HALF_COUNTED)
    return Sums(draw, round(given, 4), round(stake, 4))


def first_choices(opening: Table, log: Iterable[str]) -> Iterator[Made]:
    """The first choice at each table, unless an undo has shown the player a card that is face down there."""
    line: list[tuple[Move, Table, Table]] = []  # each move, with `start` and `table` before it
    undone: list[Move] = []
    start = table = opening
    chosen_at: set[Table] = set()
    smallest_reserve = len(opening.reserve)

    def is_new() -> bool:
        return start._replace(turned=0) not in chosen_at and len(start.reserve) <= max(1, smallest_reserve)

    for entry in log:
        if entry == UNDO:
            move, start, table = line.pop()
            undone.append(move)
            continue
        move = undone.pop() if entry == REDO else entry
        line.append((move, start, table))
        if move != TURN and is_new():
            chosen_at.add(start._replace(turned=0))
            yield Made(start, table, move)
        table = play(table, move)
        if move != TURN:
            start, smallest_reserve = table, min(smallest_reserve, len(table.reserve))
    if is_new():
        yield Made(start, table, None)


def _turns_matter(made: Made) -> bool:
    """A move from the waste leaves the same table, however the stock was turned to it."""
    from_waste = made.move is not None and made.move[0] == "w"
    return not from_waste and within_reach(made.table) != within_reach(made.turned)


def _is_routine(made: Made) -> bool:
    """Whether the move was the only one, or sent a safe card home, which the page may do for the player."""
    if not made.move or _turns_matter(made):
        return False
    return Option(0, made.move).is_safe(made.turned) or len(options_of(made.table)) == 1


def _rated(made: Made) -> RatedChoice | None:
    """Return None if there was no chance left to give away."""
    rated = rate_alike(made.table, SHUFFLES, "strength")
    if not rated or not rated[0].chance:
        return None
    chances, table, played = [each.chance for each in rated], made.table, None
    if made.move:
        if _turns_matter(made):
            table, rated = made.turned, rate_alike(made.turned, SHUFFLES, "strength")
        effect = Option(0, made.move).effect(made.turned)
        played = min(chances[0], next(chance for option, chance in rated if option.effect(table) == effect))
    return RatedChoice(chances, played, len(made.table.reserve))
