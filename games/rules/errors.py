"""What the rules refuse, in a player's words."""


def gettext_noop(text: str) -> str:
    """Mark text for `makemessages`; the web layer translates it."""
    return text


class RulesError(ValueError):
    """Its one argument is the reason, ready to show."""


class BadSeed(RulesError):
    pass


class NotAMove(RulesError):
    """The text is not in the move notation."""


class IllegalMove(RulesError):
    """The move is well written, but this table does not allow it."""
