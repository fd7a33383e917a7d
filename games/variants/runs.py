"""Columns whose runs may move. Any card of a kind can take the run that another holds, so only counts matter."""

from games.solver.cardset import FIRST_TWINS, KINDS, Cards, count, packing_on, shifted
from games.solver.compiled import jitable

Counts = tuple[int, int, int, int]  # the kinds that have at least 1, 2, 3 and 4 cards, by their first twin


@jitable
def _counts(cards: Cards, any_colour: bool) -> Counts:
    one, two = (cards | cards >> 1) & FIRST_TWINS, cards & cards >> 1 & FIRST_TWINS
    if not any_colour:
        return one, two, 0, 0
    other_one, other_two = shifted(one, 13), shifted(two, 13)  # the same rank in the other colour
    return (
        one | other_one,
        two | other_two | one & other_one,
        two & other_one | one & other_two,
        two & other_two,
    )


@jitable
def with_place(cards: Cards, firsts: Cards, any_colour: bool) -> Cards:
    """The cards for which some column's last card is a place, once runs have been moved."""
    places, packed = _counts(shifted(cards, KINDS - 1), any_colour), _counts(cards & ~firsts, any_colour)
    return 3 * (
        places[0] & ~packed[0] | places[1] & ~packed[1] | places[2] & ~packed[2] | places[3] & ~packed[3]
    )


@jitable
def columns_needed(cards: Cards, any_colour: bool) -> int:
    """How many cards are left without a place when all the others are packed."""
    places, all_ = _counts(shifted(cards, KINDS - 1), any_colour), _counts(cards, any_colour)
    low = count(all_[0] & ~places[0] | (all_[1] & ~places[1]) << 1)
    return (low + count(all_[2] & ~places[2] | (all_[3] & ~places[3]) << 1)) >> 1 if any_colour else low


@jitable
def fitting(cards: Cards, any_colour: bool) -> Cards:
    """The cards that can be packed on any of these."""
    fit = packing_on(cards)
    return fit | shifted(fit, 13) if any_colour else fit
