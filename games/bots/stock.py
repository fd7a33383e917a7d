"""Turning the stock one tap at a time, which the solver never needs to do."""

from games.solver.cardset import Cards, Words, count
from games.solver.compiled import jitable
from games.solver.position import Deal, Position, reach_from, turned_before


@jitable
def after_tap(deal: Deal, position: Position) -> Position:
    columns, home, talon, reserve, turned, _, locked = position
    size = count(talon)
    turned = 0 if turned == size else min(size, turned + deal.draw)
    return Position(columns, home, talon, reserve, turned, reach_from(deal, size, turned), locked)


@jitable
def waste_top(deal: Deal, position: Position, order: Words) -> Cards:
    """`order` has the talon's cards at the start of the game, in the order of turning."""
    index = position.turned - 1
    while index >= 0:
        # Each card that has been played puts the wanted one a place further on.
        card = int(order[index])
        short = position.turned - count(position.talon & (turned_before(deal, card) | card))
        if not short:
            return card
        index += short
    return 0
