"""The errors that the rules raise. Their messages are written for players."""

from collections.abc import Callable, Mapping, Sequence


def gettext_noop(text: str) -> str:
    """Mark text for `makemessages`; the web layer translates it."""
    return text


class RulesError(ValueError):
    """Its only argument is a message that can be shown to the player."""


class BadSeed(RulesError):
    pass


class BadDeck(RulesError):
    """`faults` has a message for each kind of fault, and the cards to put in it."""

    def __init__(self, faults: Mapping[str, Sequence[str]]) -> None:
        self.faults = faults
        super().__init__(self.message(gettext_noop))

    def message(self, translate: Callable[[str], str]) -> str:
        return " ".join(translate(text) % {"cards": ", ".join(cards)} for text, cards in self.faults.items())


class NotAMove(RulesError):
    """The text is not in the move notation."""


class IllegalMove(RulesError):
    """The text is valid notation, but the move is not legal on this table."""
