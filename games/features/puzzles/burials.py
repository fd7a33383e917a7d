"""Tables that are made up so that a move buries a card. They seldom arise in a game that can still be won."""

from collections.abc import Iterator
from random import Random

from games.fair.options import options_of
from games.fair.view import as_seen
from games.rules.cards import ALL_CARDS, RANKS, SUITS, Card, Pile, height, packs_on
from games.rules.outlook import has_dead_column, is_dead
from games.rules.table import Table

LARGEST_RESERVE, LARGEST_TALON = 8, 34
MOST_HOME_IN_A_SUIT = 11


def tables_with_a_burial(seed: str, draw: int) -> Iterator[Table]:
    """Endless tables on which no card is buried yet, and some option would bury one."""
    luck = Random(seed)
    while True:
        table = _any_table(luck, draw)
        if (
            table
            and not has_dead_column(table)
            and any(has_dead_column(option.after(table)) for option in options_of(table))
        ):
            yield as_seen(table)


def _any_table(luck: Random, draw: int) -> Table | None:
    """One column runs down past the base rank, since only there can a card cover a lower one of its suit."""
    base, cards = luck.choice(RANKS), luck.sample(ALL_CARDS, len(ALL_CARDS))
    lowest = luck.randint(0, 1)
    first = next(card for card in cards if height(card, base) == lowest)
    wrapped = _take_column(cards, first, lowest + luck.randint(2, 4), base)
    home = {
        suit: luck.randint(0, min([MOST_HOME_IN_A_SUIT, *(height(c, base) for c in wrapped if c[1] == suit)]))
        for suit in SUITS
    }
    cards = [card for card in cards if height(card, base) >= home[card[1]]]
    columns = [wrapped, *(_take_column(cards, cards[0], luck.randint(1, 3), base) for _ in range(3))]
    luck.shuffle(columns)
    size = luck.randint(1, LARGEST_RESERVE)
    reserve, talon = tuple(cards[:size]), tuple(cards[size:])
    if not (any(home.values()) and 0 < len(talon) <= LARGEST_TALON):
        return None
    turned = luck.randrange(0, len(talon), draw)
    return Table(base, draw, tuple(home.values()), tuple(columns), reserve, talon, turned)


def _take_column(cards: list[Card], first: Card, length: int, base: str) -> Pile:
    """Take a column of up to this length out of `cards`."""
    column: Pile = (first,)
    for _ in range(length - 1):
        fitting = [
            card for card in cards if packs_on(card, column[-1]) and not is_dead((*column, card), base)
        ]
        column += tuple(fitting[:1])
    for card in column:
        cards.remove(card)
    return column
