"""The errors that the rules raise. Their messages are written for players."""


def gettext_noop(text: str) -> str:
    """Mark text for `makemessages`; the web layer translates it."""
    return text


class RulesError(ValueError):
    """Its only argument is a message that can be shown to the player."""


class BadSeed(RulesError):
    pass


class NotAMove(RulesError):
    """The text is not in the move notation."""


class IllegalMove(RulesError):
    """The text is valid notation, but the move is not legal on this table."""
