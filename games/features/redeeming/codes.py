"""What a typed code leads to. Wrong ones are limited, as section 5.1 of RFC 8628 advises."""

from typing import Literal, NotRequired, TypedDict

from django.utils.translation import gettext as _

from games.core.players.invitation import require_member
from games.features.links import codes as link_codes
from games.features.races.models import CODE_LENGTH, Race, RaceStatus
from games.web.codes import ALPHABET, as_meant
from games.web.errors import NotFound
from games.web.limits import rates


class CodeTarget(TypedDict):
    """A race's code gives `race`, its id. A link's code gives `token`, to preview and redeem as usual.

    `page` is the path at which a browser goes on.
    """

    kind: Literal["race", "link"]
    race: NotRequired[str]
    token: NotRequired[str]
    page: str


def follow(typed: str, asker: rates.Requester) -> CodeTarget:
    """Only wrong codes are counted. Past the limit a right one is refused too, or guessing could go on."""
    rates.WRONG_CODES_BY_ADDRESS.refuse_if_used_up(asker.address)
    code = as_meant(typed)
    found: CodeTarget | None = None
    if set(code) <= set(ALPHABET):
        if len(code) == CODE_LENGTH:
            require_member(asker.player_id)
            found = _race(code)
        elif len(code) == link_codes.LENGTH:
            found = _link(code, asker.player_id)
    if found:
        return found
    rates.WRONG_CODES_BY_ADDRESS.count_use(asker.address)
    if len(code) == link_codes.LENGTH:
        raise NotFound(_("That code is wrong, used or more than 5 minutes old. Check it, or make a new one."))
    raise NotFound(_("No race has that code. Check it, and try again."))


def _race(code: str) -> CodeTarget | None:
    race = Race.objects.filter(code=code).first()
    if race and race.status != RaceStatus.WAITING:  # a class's latecomers are not guessing
        raise NotFound(_("That race has already started, so its code no longer works."))
    return CodeTarget(kind="race", race=race.id, page=f"/races/{race.id}#join") if race else None


def _link(code: str, player_id: int | None) -> CodeTarget | None:
    """This code can give away a player, so guesses from all addresses together are limited too."""
    rates.WRONG_LINK_CODES.refuse_if_used_up("everyone")
    if link_codes.is_for_a_game(code):  # checked first, so that a stranger does not use it up
        require_member(player_id)
    if token := link_codes.exchange(code):
        return CodeTarget(kind="link", token=token, page=f"/link#{token}")
    rates.WRONG_LINK_CODES.count_use("everyone")
    return None
