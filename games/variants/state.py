"""The search's form of a table under any rule set. Sets of cards are those of `games.solver.cardset`."""

from typing import NamedTuple

from games.rules.table import Table
from games.solver.cardset import Cards, Words
from games.solver.column import Columns
from games.solver.compiled import jitable
from games.solver.encoding import card_set, encode, turning_order
from games.solver.position import Deal
from games.solver.transpositions import scramble
from games.variants.weights import weights_for, weights_key

NO_LIMIT = -1
MOST_REDEALS = 3
STATE_WORDS = 9


class Setup(NamedTuple):
    """The parts of a game that no move changes."""

    deal: Deal
    order: Words  # the talon's cards, in the order of turning
    runs: bool
    any_colour: bool
    from_foundation: bool
    weights: Words  # of a state's score


class State(NamedTuple):
    """With runs, `columns` is the set of all their cards, the set of their first cards, and two zeros.

    The first cards are left out once a column can no longer be refilled.
    """

    columns: Columns
    home: Cards
    talon: Cards
    reserve: int
    turned: int
    redeals: int


def setup_of(table: Table) -> Setup:
    rules, (deal, _) = table.rules, encode(table._replace(columns=((),) * 4))
    if not rules.runs and (rules.any_colour or rules.from_foundation or not rules.refills):
        raise ValueError(f"The search needs runs for the switches of the {rules.name} rules.")
    if (rules.redeals or 0) > MOST_REDEALS:
        raise ValueError(f"The search allows {MOST_REDEALS} redeals at most, or no limit.")
    order, weights = 1 << turning_order(table), weights_for(weights_key(table))
    return Setup(deal, order, rules.runs, rules.any_colour, rules.from_foundation, weights)


def state_of(table: Table) -> State:
    """Without runs, no column may be dead."""
    _, position = encode(table._replace(columns=((),) * 4) if table.rules.runs else table)
    columns = position.columns
    if table.rules.runs:
        firsts = [column[0] for column in table.columns if column and table.reserve and table.rules.refills]
        columns = (card_set(table, sum(table.columns, ())), card_set(table, firsts), 0, 0)
    redeals = NO_LIMIT if table.redeals is None else table.redeals
    return State(columns, position.home, position.talon, position.reserve, table.turned, redeals)


@jitable
def write_state(row: Words, state: State) -> None:
    row[0], row[1], row[2], row[3] = state.columns
    _, row[4], row[5], row[6], row[7], row[8] = state


@jitable
def read_state(row: Words) -> State:
    return State((row[0], row[1], row[2], row[3]), row[4], row[5], row[6], row[7], row[8])


@jitable
def fingerprint(setup: Setup, state: State) -> int:
    """The same for states that differ only in `lateness`. The reserve's size follows from the rest."""
    phase = state.turned % setup.deal.draw
    grouping = phase + 4 * (state.redeals + 1) if phase else 0
    word = scramble(scramble(state.talon | grouping << 52) ^ state.home)
    first, second, third, fourth = state.columns
    if setup.runs:
        return scramble(scramble(word ^ first) ^ second)
    return scramble(word ^ scramble(first) + scramble(second) + scramble(third) + scramble(fourth))


@jitable
def lateness(setup: Setup, state: State) -> int:
    """Of two states with one fingerprint, turning the stock leads from the earlier to the later. It is under 256."""
    if state.redeals == NO_LIMIT:
        return state.turned if state.turned % setup.deal.draw else 0
    return state.turned + 64 * (MOST_REDEALS - state.redeals)
