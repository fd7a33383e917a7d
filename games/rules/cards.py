"""A card is two letters, rank then suit: `TD` is the ten of diamonds."""

Card = str
Pile = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ALL_CARDS: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def rank_above(rank: str, steps: int = 1) -> str:
    """Ranks wrap: Ace follows King."""
    return RANKS[(RANKS.index(rank) + steps) % 13]


def height(card: Card, base: str) -> int:
    """How many cards of its suit go home before this one."""
    return (RANKS.index(card[0]) - RANKS.index(base)) % 13


def packs_on(card: Card, target: Card) -> bool:
    return is_red(card) != is_red(target) and rank_above(card[0]) == target[0]


def pile_of(text: str) -> Pile:
    """Read cards written side by side, as in `8H7S6H`."""
    return tuple(text[i : i + 2] for i in range(0, len(text), 2))
