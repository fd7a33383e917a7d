"""From a seed or a list of cards to a deck, and from a deck to the opening table."""

import hashlib
import secrets
import unicodedata
from collections import Counter
from collections.abc import Sequence

from games.rules.cards import ALL_CARDS, SUITS, Pile
from games.rules.errors import LONGEST_QUOTE, BadDeck, BadSeed, gettext_noop
from games.rules.rule_sets import CLASSIC, RuleSet
from games.rules.table import Table

RULES_VERSION = 1
SHUFFLE_VERSION = 1  # changing this would give every seed a different deal
DRAWS = (1, 2, 3)
RESERVE_SIZE = 13
LONGEST_SEED = 64
NO_SEED = ""  # of a deal that was given as a deck
MOST_QUOTES = 52
NOT_A_CARD = gettext_noop("Not a card: %(cards)s. Write a rank from A23456789TJQK and a suit from CDHS.")
DOUBLED = gettext_noop("In the deck more than once: %(cards)s.")
MISSING = gettext_noop("Missing from the deck: %(cards)s.")


def tidy_seed(typed: str) -> str:
    """Normalise a typed seed, so that case, spacing and Unicode form do not matter."""
    seed = " ".join(unicodedata.normalize("NFKC", typed).split()).casefold()
    if not 1 <= len(seed) <= LONGEST_SEED:
        raise BadSeed(gettext_noop("A seed has 1 to 64 characters."))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in seed):
        raise BadSeed(gettext_noop("A seed cannot contain control characters or broken Unicode."))
    return seed


def random_seed() -> str:
    """Return 128 random bits as a seed that `tidy_seed` leaves unchanged."""
    return secrets.token_hex(16)


def deck_for(seed: str) -> Pile:
    def digest(card: str) -> bytes:
        return hashlib.sha256(f"canfield:{SHUFFLE_VERSION}:{seed}:{card}".encode()).digest()

    return tuple(sorted(ALL_CARDS, key=digest))


def checked_deck(cards: Sequence[str]) -> Pile:
    """Return the cards as a deck, if each of the 52 is there once. Otherwise name every card that is wrong."""
    counts = Counter(cards)
    unknown = [f"“{card[:LONGEST_QUOTE]}”" for card in counts if card not in ALL_CARDS][:MOST_QUOTES]
    doubled = [card for card in ALL_CARDS if counts[card] > 1]
    missing = [card for card in ALL_CARDS if not counts[card]]
    faults = {NOT_A_CARD: unknown, DOUBLED: doubled, MISSING: missing}
    if any(faults.values()):
        raise BadDeck({message: named for message, named in faults.items() if named})
    return tuple(cards)


def lay_out(deck: Pile, draw: int, rules: RuleSet = CLASSIC) -> Table:
    base, first_suit = deck[RESERVE_SIZE][0], deck[RESERVE_SIZE][1]
    return Table(
        base=base,
        draw=draw,
        foundations=tuple(int(suit == first_suit) for suit in SUITS),
        columns=tuple((card,) for card in deck[14:18]),
        reserve=deck[:RESERVE_SIZE],
        talon=deck[18:],
        turned=0,
        rules=rules,
        redeals=rules.redeals,
    )


def deal(seed: str, draw: int, rules: RuleSet = CLASSIC) -> Table:
    return lay_out(deck_for(seed), draw, rules)
