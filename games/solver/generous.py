"""The generous game: every talon card is at hand, and only the reserve must be cleared.

Whatever wins the real game wins this one, so a loss here proves a loss there. It is far smaller:

- A talon card is played only at the moment when it serves another card: home ahead of it, or onto a
  column as a *bridge* for it to hang from.
- Where both twins could make a step of a bridge, the choice stays *open*: the column shows both bits,
  and so does the other twin's place, until one of them is needed.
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
    Columns,
    cards_in,
    first_kind,
    joined,
    last_card,
    last_kind,
    lone,
    replaced,
    share_a_kind,
    without_last,
    wraps,
)
from games.solver.compiled import inner
from games.solver.deadlock import certain
from games.solver.position import Deal, Move, Position, reserve_top, safe_cards
from games.solver.trail import Trail, offer

# A move is its source (a column's index or RESERVE), its target (an index or HOME), and the card sent home.
RESERVE = HOME = 4


@inner
def offer_generous_moves(deal: Deal, position: Position, trail: Trail, depth: int) -> None:
    columns, at_hand = position.columns, with_twins(position.talon)
    safe = safe_cards(position)
    for source in range(5):
        pile = _pile(deal, position, source)
        candidates = last_card(pile)
        if certain(candidates) & safe:
            trail.untried[depth] = 0
            offer(trail, depth, source | HOME << 3 | number_of(candidates) << 6, 0)
            return
        while candidates:
            card = candidates & -candidates
            candidates ^= card
            ahead = suit_below(card) & ~position.home
            if not ahead & ~position.talon:
                promise = (40 if without_last(pile) else 100) - 4 * count(ahead)
                offer(trail, depth, source | HOME << 3 | number_of(card) << 6, promise)
        for target in range(4):
            bridge = between(first_kind(pile), last_kind(columns[target]))
            if target == source or bridge & ~at_hand:
                continue
            if not share_a_kind(pile, columns[target] | bridge) and not bridge & columns[target]:
                covers_base = (bridge | last_card(columns[target])) & BASE_CARDS != 0
                offer(trail, depth, source | target << 3, 90 - 2 * count(bridge) - 40 * covers_base)


@inner
def after_generous(deal: Deal, position: Position, move: Move) -> Position:
    columns, home, talon, reserve, _, _ = position
    source, target = move & 7, move >> 3 & 7
    pile, left = _pile(deal, position, source), 0
    if target == HOME:
        card = 1 << (move >> 6)
        ahead = suit_below(card) & ~home
        home |= ahead | card
        talon &= ~(home | twins_of(ahead & cards_in(columns)))
        left = without_last(pile) & ~home
        columns = _without(columns, home)
    else:
        bridge = between(first_kind(pile), last_kind(columns[target]))
        spare = talon & twins_of(talon) & ~cards_in(columns)
        columns = replaced(columns, target, joined(columns[target] | talon & bridge, pile))
        talon &= spare | ~bridge
    if not left:
        left = lone(reserve_top(deal, position))
        reserve -= 1
    return Position(replaced(columns, source, left), home, talon, reserve, 0, 0)


@inner
def settled(position: Position) -> Position:
    """Close the choices that would kill a column, and send the talon's safe cards home."""
    columns, home, talon, reserve, _, _ = position
    index = 0
    while index < 4:
        ruled_out = _ruled_out(columns[index]) if wraps(columns[index]) else 0
        if ruled_out:
            kept = twins_of(ruled_out)
            columns = replaced(_without(columns, kept), index, columns[index] & ~ruled_out)
            talon &= ~kept
        index = 0 if ruled_out else index + 1
    while True:
        position = Position(columns, home, talon, reserve, 0, 0)
        safe = safe_cards(position) & talon & ~cards_in(columns)
        if not safe:
            return position
        home, talon = home | safe, talon ^ safe


@inner
def _ruled_out(column: Column) -> Cards:
    """One twin for each open step where it would lie on a lower card of its suit, or under a higher."""
    known = certain(column)
    ruled_out = must_be_gone = 0
    while column:
        candidates = last_card(column)
        column = without_last(column)
        if candidates & known:
            must_be_gone |= suit_below(candidates)
            continue
        card = candidates & -candidates
        if card & must_be_gone or suit_below(card) & known & column:
            ruled_out |= card
        elif card << 1 & must_be_gone or suit_below(card << 1) & known & column:
            ruled_out |= card << 1
    return ruled_out


@inner
def _pile(deal: Deal, position: Position, source: int) -> Column:
    return lone(reserve_top(deal, position)) if source == RESERVE else position.columns[source]


@inner
def _without(columns: Columns, cards: Cards) -> Columns:
    return (columns[0] & ~cards, columns[1] & ~cards, columns[2] & ~cards, columns[3] & ~cards)
