"""Identifies the player and the device behind a request."""

from typing import Literal, NamedTuple, cast

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.http import HttpRequest

from games.core.players.invitation import require_invitation
from games.core.players.models import Player
from games.core.players.names import device_label, nickname
from games.core.players.session import SessionStore
from games.web.limits import rates
from games.web.limits.rates import Requester

CookieState = Literal["known", "unknown", "missing"]


class Visitor(NamedTuple):
    player_id: int
    device_id: str


def visitor_in(session: SessionBase) -> Visitor | None:
    return Visitor(session["player"], session["device"]) if "player" in session else None


def visitor(request: HttpRequest) -> Visitor | None:
    """Return None if this browser has no player yet. Its first write creates one."""
    return visitor_in(request.session)


def cookie_state(request: HttpRequest) -> CookieState:
    """`unknown` is the cookie of a device that was unlinked, or whose player was deleted."""
    if visitor(request):
        return "known"
    return "unknown" if cast(SessionStore, request.session).cookies else "missing"


class Caller:
    """The sender of a request. Services take this instead of a Visitor if they may have to create the player."""

    def __init__(self, session: SessionStore, address: str, user_agent: str) -> None:
        self.session, self.address, self.user_agent = session, address, user_agent

    @property
    def visitor(self) -> Visitor | None:
        return visitor_in(self.session)

    @property
    def player_id(self) -> int | None:
        return who.player_id if (who := self.visitor) else None

    @property
    def requester(self) -> Requester:
        return Requester(self.player_id, self.address)

    def ensure_player(self, player_id: int | None = None, invitation: str | None = None) -> Visitor:
        """An unknown caller becomes a new player, or another device of the given player.

        No other code creates a player, so this is where a private site asks for its invitation.
        """
        if known := self.visitor:
            return known
        if not player_id:
            require_invitation(invitation)
        rates.NEW_PLAYERS.count_use(self.address)
        with transaction.atomic():
            player_id = player_id or Player.objects.create(name=nickname()).pk
            self.session.open_for(player_id, device_label(self.user_agent))
        return Visitor(player_id, self.session["device"])


def caller_of(request: HttpRequest) -> Caller:
    address = rates.address_key(request.META.get("REMOTE_ADDR"))
    return Caller(cast(SessionStore, request.session), address, request.headers.get("User-Agent", ""))
