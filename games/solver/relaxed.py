"""The relaxed game: an easier Canfield in which a talon card is *available* at any time, without turning the stock.

Every win of the real game is also a win of the relaxed game, so a loss here proves a loss there. The relaxed game has
far fewer positions, for two reasons:
- An available card is played only when another card needs it. It either goes home just before that card, or goes onto a
  column as part of a *bridge*, a run of cards on which that card is then packed.
- When either twin could be used in a bridge, the choice between them is postponed (see `open_twins`).

The talon's first cards are the hardest to reach, and many deals are lost for that reason alone. So they stay *locked*:
they can be played only when the real stock would show them. Playing one makes all later ones available.

Long searches also use the *pooled* game, whose proofs are often smaller. It pools the low cards with the available
ones (see `low_cards`), and follows the locked cards more closely: each stays locked until it is played.
"""

from games.solver.cardset import (
    BASE_CARDS,
    Cards,
    between,
    count,
    number_of,
    suit_below,
    twins_of,
    with_twins,
)
from games.solver.column import (
    Column,
    cards_in,
    column_of_one,
    first_card,
    first_kind,
    joined,
    last_card,
    last_kind,
    replaced,
    share_a_kind,
    without_last,
)
from games.solver.compiled import jitable
from games.solver.low_cards import ready_low_cards
from games.solver.open_twins import decided_cards, without
from games.solver.position import Deal, Move, Position, reserve_top, safe_cards, turned_before
from games.solver.stack import SearchStack, add_move, set_only_move

LOCKED_TURNS = 2  # locking more cards proves more losses, but each proof costs more

# A move packs a source, a target and a card. Sources and targets are column indexes, or these values.
_RESERVE, _LOCKED = 4, 5
_HOME, _POOL = 4, 5


@jitable
def relaxed_position(deal: Deal, position: Position, pooled: bool) -> Position:
    """Convert a real position. `talon` keeps the available cards, and the others move to `locked`."""
    columns, home, talon, reserve, turned, _, _ = position
    size = LOCKED_TURNS * deal.draw if deal.draw > 1 else 0
    if not pooled and not deal.taps >> turned & 1:
        size = min(size, turned)  # the rest of this pass is grouped differently
    locked, cards = 0, talon
    while cards:
        if count(talon & turned_before(deal, cards)) < size:
            locked |= cards & -cards
        cards &= cards - 1
    turned = _turned_among(deal, locked, turned) if pooled else 0
    return Position(columns, home, talon ^ locked, reserve, turned, 0, locked)


@jitable
def _turned_among(deal: Deal, locked: Cards, turned: int) -> int:
    """Return the waste's size, or 0 if the rest of this pass shows no locked card that the next would not."""
    return 0 if turned >= count(locked) or deal.taps >> turned & 1 else turned


@jitable
def is_nearly_won(position: Position, pooled: bool) -> bool:
    """Whether the position is so close to a win that searching further would rarely prove a loss."""
    return not position.reserve and (not position.locked or (not pooled and min(position.columns) == 0))


@jitable
def add_relaxed_moves(deal: Deal, position: Position, stack: SearchStack, depth: int, pooled: bool) -> None:
    for source in range(_RESERVE + 1 if position.reserve else _RESERVE):
        pile = column_of_one(reserve_top(deal, position)) if source == _RESERVE else position.columns[source]
        if pile and _add_pile_moves(deal, position, stack, depth, source, pile, pooled):
            return
    cards = position.locked
    while cards:
        size = count(position.locked & turned_before(deal, cards)) + 1
        comes_up = size == count(position.locked) or (deal.taps | deal.taps << position.turned) >> size & 1
        if comes_up and _add_pile_moves(
            deal, position, stack, depth, _LOCKED, column_of_one(cards & -cards), pooled
        ):
            return
        cards &= cards - 1


@jitable
def _add_pile_moves(
    deal: Deal, position: Position, stack: SearchStack, depth: int, source: int, pile: Column, pooled: bool
) -> bool:
    """Add one pile's moves, preferring those that need few talon cards. Return True if it has a safe move."""
    cards = last_card(pile)
    regroups = pooled and source == _LOCKED  # playing it changes which other locked cards come up
    if not regroups and decided_cards(cards) & safe_cards(position):
        set_only_move(stack, depth, _move(source, _HOME, cards))
        return True
    urgency = 90 if source == _LOCKED else 100
    if pooled and not without_last(pile) and cards & ready_low_cards(position):
        add_move(stack, depth, _move(source, _POOL, cards), urgency)
        return False
    while cards:
        ahead = suit_below(cards) & ~position.home
        if not ahead & ~position.talon:
            priority = (40 if without_last(pile) else urgency) - 4 * count(ahead)
            add_move(stack, depth, _move(source, _HOME, cards), priority)
        cards &= cards - 1
    for target in range(4):
        column = position.columns[target]
        if not column:
            if source == _LOCKED:
                add_move(stack, depth, _move(source, target, pile), urgency - 20)
            continue
        bridge = between(first_kind(pile), last_kind(column))
        covered = bridge | last_card(column)
        if bridge & ~with_twins(position.talon) or covered & deal.no_packing_on:
            continue
        if pooled and suit_below(first_card(pile)) & decided_cards(column | bridge & position.talon):
            continue  # the column would be dead
        if not bridge & column and not share_a_kind(pile, column | bridge):
            priority = urgency - 10 - 2 * count(bridge) - (40 if covered & BASE_CARDS else 0)
            add_move(stack, depth, _move(source, target, last_card(pile)), priority)
    return False


@jitable
def _move(source: int, target: int, card: Cards) -> Move:
    return source | target << 3 | number_of(card) << 6


@jitable
def after_relaxed(deal: Deal, position: Position, move: Move, pooled: bool) -> Position:
    columns, home, talon, reserve, turned, _, locked = position
    source, target, card = move & 7, move >> 3 & 7, 1 << (move >> 6)
    pile, left = columns[source] if source < _RESERVE else column_of_one(card), 0
    if target == _HOME:
        ahead = suit_below(card) & ~home
        home |= ahead | card
        # If a twin of a postponed choice goes home from the talon, the other twin is the one in the column.
        talon &= ~(home | twins_of(ahead & cards_in(columns)))
        columns, left = without(columns, home), without_last(pile) & ~home
    elif target == _POOL:
        talon |= card
    else:
        bridge = between(first_kind(pile), last_kind(columns[target])) if columns[target] else 0
        both_available = talon & twins_of(talon) & ~cards_in(columns)
        columns = replaced(columns, target, joined(columns[target] | talon & bridge, pile))
        talon &= both_available | ~bridge

    if source == _LOCKED and pooled:
        locked ^= card
        turned = _turned_among(deal, locked, count(locked & turned_before(deal, card)))
    elif source == _LOCKED:
        talon |= locked & ~turned_before(deal, card) & ~card
        locked &= turned_before(deal, card)
    elif reserve and not left:
        left = column_of_one(reserve_top(deal, position))
        reserve -= 1
    return Position(replaced(columns, source, left), home, talon, reserve, turned, 0, locked)
