"""Facts about a table that need no solver: stuck games, dead columns and safe cards."""

from games.rules.cards import SUITS, Card, Pile, height, is_red
from games.rules.moves import COLUMN_MOVES, TURN, Move, is_run, legal_moves, play
from games.rules.stock import within_reach
from games.rules.table import Table

MOST_ARRANGEMENTS = 1500  # with more than this, a table is not called only shuffling


def is_stuck(table: Table) -> bool:
    """Not won, and no card can move, now or after any number of turns of the stock."""
    if table.won:
        return False
    if any(_has_place(table, card) for card in within_reach(table)):
        return False
    return legal_moves(table) in ([], [TURN])


def _has_place(table: Table, waste_top: Card) -> bool:
    return waste_top == table.next_home(waste_top[1]) or any(
        not column or table.rules.packs_on(waste_top, column[-1]) for column in table.columns
    )


def is_only_shuffling(start: Table) -> bool:
    """Cards can move, but no number of moves takes one from the reserve or the waste, or gets more of them home."""
    if not start.rules.runs or start.won:
        return False
    waste_tops = within_reach(start)
    queue, seen = [start], {tuple(sorted(start.columns))}
    for table in queue:
        if len(seen) > MOST_ARRANGEMENTS or any(_has_place(table, card) for card in waste_tops):
            return False
        for after in (play(table, move) for move in legal_moves(table) if move != TURN):
            if len(after.reserve) < len(start.reserve) or after.home > start.home:
                return False
            if (arrangement := tuple(sorted(after.columns))) not in seen:
                seen.add(arrangement)
                queue.append(after)
    return not is_stuck(start)


def is_shuffle(table: Table, move: Move) -> bool:
    """Whether it only rearranges the columns, in a way that other such moves can take back."""
    refilled = table.reserve and table.rules.refills
    return table.rules.runs and (is_run(move) or (move in COLUMN_MOVES and not refilled))


def is_dead(column: Pile, base: str) -> bool:
    """Whether a card covers one of its own suit that must go home first. Without runs, neither can ever leave."""
    return any(
        upper[1] == lower[1] and height(upper, base) > height(lower, base)
        for depth, lower in enumerate(column)
        for upper in column[depth + 1 :]
    )


def has_dead_column(table: Table) -> bool:
    return not table.rules.runs and any(is_dead(column, table.base) for column in table.columns)


def is_safe(table: Table, card: Card) -> bool:
    """Whether the cards that could be packed on this one are home, and could never be needed back.

    At draw 2 and 3, do not rely on this for a waste card: taking it changes how the stock is grouped.
    """
    needed, rules = height(card, table.base), table.rules
    same_colour = needed if rules.any_colour else needed - 1 if rules.from_foundation else 0
    return needed > 0 and all(
        count >= (same_colour if is_red(card[0] + suit) == is_red(card) else needed)
        for suit, count in zip(SUITS, table.foundations, strict=True)
    )
