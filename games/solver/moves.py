"""Lists the moves that a search tries in the real game."""

from games.solver.cardset import Words, due_home, number_of, packing_on
from games.solver.column import column_holding, first_cards, last_card, last_cards, share_a_kind
from games.solver.compiled import jitable
from games.solver.position import GAP, HOME, Deal, Position, move_of, reserve_top, safe_cards, waste_size

MOST_MOVES = 64  # a gap takes any of 34 talon cards; the foundations take 4 cards, and a column 2


@jitable
def list_moves(deal: Deal, position: Position, moves: Words) -> int:
    """Write every useful move to `moves`, or only a safe move if there is one. Return how many there are."""
    columns, top = position.columns, reserve_top(deal, position)
    exposed = top | last_cards(columns)
    safe = safe_cards(position) & (exposed | position.talon if deal.draw == 1 else exposed)
    if safe:
        moves[0] = move_of(safe, HOME)
        return 1

    movable = top | first_cards(columns) | position.talon
    listed, gap_offered = 0, False
    for target in range(-1, 4):
        if target < 0:
            place, cards = HOME, due_home(position.home) & (exposed | position.talon)
        elif columns[target]:
            last = last_card(columns[target])
            place, cards = number_of(last), packing_on(last & ~deal.no_packing_on) & movable
        else:
            place, cards = GAP, 0 if gap_offered else position.talon
            gap_offered = True
        while cards:
            card = cards & -cards
            cards ^= card
            if card & position.talon and not position.reach >> waste_size(deal, position, card) & 1:
                continue
            source = column_holding(columns, card)
            if target < 0 or not share_a_kind(columns[source] if source >= 0 else card, columns[target]):
                moves[listed] = move_of(card, place)
                listed += 1
    return listed
