"""The solver's moves as a player sees them: taps on the stock, and a move from one pile to another.

The solver's rules cannot describe a column of more than 26 cards, so no player builds one. It could never be cleared.
"""

from games.solver.cardset import Cards, due_home, holders_of, number_of
from games.solver.column import Column, column_of_one, first_card, last_card, replaced, share_a_kind
from games.solver.compiled import jitable
from games.solver.position import GAP, HOME, Deal, Position, after, move_of, target_of

# The piles. 0 to 3 are the columns.
RESERVE, WASTE = 4, 5
FOUNDATION = 4

Option = int  # from its highest bits down: the taps, the source pile, the target pile, and the solver's move
NO_OPTION = -1


@jitable
def option_of(position: Position, pile: Column, source: int, target: int, taps: int) -> Option:
    """`pile` is the source column, or the card from the reserve or the waste as a column of one."""
    if target == FOUNDATION:
        move = move_of(last_card(pile), HOME)
    else:
        holder = last_card(position.columns[target])
        move = move_of(first_card(pile), number_of(holder) if holder else GAP)
    return taps << 18 | source << 15 | target << 12 | move


@jitable
def taps_of(option: Option) -> int:
    return option >> 18


@jitable
def source_pile(option: Option) -> int:
    return option >> 15 & 7


@jitable
def target_pile(option: Option) -> int:
    return option >> 12 & 7


@jitable
def pile_at(position: Position, source: int, reserve_top: Cards, waste_top: Cards) -> Column:
    if source < RESERVE:
        return position.columns[source]
    return column_of_one(reserve_top if source == RESERVE else waste_top)


@jitable
def targets(position: Position, pile: Column) -> int:
    """Return a bit for each pile on which this one fits. Gaps are left out."""
    found = 1 << FOUNDATION if last_card(pile) & due_home(position.home) else 0
    holders = holders_of(first_card(pile))
    for index in range(4):
        column = position.columns[index]
        if last_card(column) & holders and not share_a_kind(column, pile):
            found |= 1 << index
    return found


@jitable
def after_option(deal: Deal, position: Position, option: Option) -> Position:
    move, chosen = option & 0xFFF, target_pile(option)
    columns, home, talon, reserve, turned, reach, locked = after(deal, position, move)
    filled = target_of(position.columns, move)
    # The solver always fills the first gap, but a player may choose another.
    if chosen not in (FOUNDATION, filled):
        columns = replaced(replaced(columns, chosen, columns[filled]), filled, 0)
    return Position(columns, home, talon, reserve, turned, reach, locked)
