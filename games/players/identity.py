"""Who is asking."""

from typing import Literal, NamedTuple, cast

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.http import HttpRequest

from games.players.models import Player
from games.players.names import device_label, nickname
from games.players.session import SessionStore
from games.web import limits

CookieState = Literal["known", "unknown", "missing"]


class Visitor(NamedTuple):
    player_id: int
    device_id: str


class Asker(NamedTuple):
    """Whom a request counts against. Before their first write, a caller has only an address."""

    player_id: int | None
    address: str


def visitor_in(session: SessionBase) -> Visitor | None:
    return Visitor(session["player"], session["device"]) if "player" in session else None


def visitor(request: HttpRequest) -> Visitor | None:
    """None until this browser's first write."""
    return visitor_in(request.session)


def asker(request: HttpRequest) -> Asker:
    who = visitor(request)
    return Asker(who.player_id if who else None, limits.address_key(request.META.get("REMOTE_ADDR")))


def cookie_state(request: HttpRequest) -> CookieState:
    """`unknown` is the cookie of a device that was unlinked, or whose player was deleted."""
    if visitor(request):
        return "known"
    return "unknown" if cast(SessionStore, request.session).cookies else "missing"


def enrol(request: HttpRequest, player_id: int | None = None) -> Visitor:
    """The visitor. A stranger becomes a new player, or another device of the given one."""
    if known := visitor(request):
        return known
    limits.NEW_PLAYERS.spend(asker(request).address)
    session = cast(SessionStore, request.session)
    with transaction.atomic():
        player_id = player_id or Player.objects.create(name=nickname()).pk
        session.open_for(player_id, device_label(request.headers.get("User-Agent", "")))
    return Visitor(player_id, session["device"])
