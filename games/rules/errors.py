"""The errors that the rules raise. Their messages are written for players."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

LONGEST_QUOTE = 20


def gettext_noop(text: str) -> str:
    """Mark text for `makemessages`; the web layer translates it."""
    return text


class RulesError(ValueError):
    """Its only argument is a message that can be shown to the player."""


class BadSeed(RulesError):
    pass


class Quote(NamedTuple):
    """Part of a typed deck, and where it is."""

    text: str
    line: int
    card: int

    def message(self, translate: Callable[[str], str]) -> str:
        text = "".join(each if each.isprintable() else " " for each in self.text[:LONGEST_QUOTE])
        place = translate(gettext_noop("“%(text)s” (line %(line)s, card %(card)s)"))
        return place % {"text": text, "line": self.line, "card": self.card}


class BadDeck(RulesError):
    """`faults` has a message for each kind of fault, and the cards to put in it."""

    def __init__(self, faults: Mapping[str, Sequence[str | Quote]]) -> None:
        self.faults = faults
        super().__init__(self.message(gettext_noop))

    def message(self, translate: Callable[[str], str]) -> str:
        def listed(cards: Sequence[str | Quote]) -> str:
            return ", ".join(card.message(translate) if isinstance(card, Quote) else card for card in cards)

        return " ".join(translate(text) % {"cards": listed(cards)} for text, cards in self.faults.items())


class NotAMove(RulesError):
    """The text is not in the move notation."""


class IllegalMove(RulesError):
    """The text is valid notation, but the move is not legal on this table."""
