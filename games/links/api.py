"""A player's links. Opening one is in `games.play`, since it can touch every feature."""

from typing import TypedDict, cast, get_args
from urllib.parse import quote

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.links import services
from games.links.models import Kind, Link
from games.players.identity import Visitor, asker, enrol, visitor
from games.players.retry import retry_if_player_gone
from games.store.models import Game
from games.store.view import game_view
from games.web import limits
from games.web.address import is_local_only, qr_code, site_url
from games.web.errors import Forbidden, Invalid, NotFound
from games.web.fields import Body, Flag, OneOf, Text
from games.web.routes import Route


class LinkRequest(Body):
    kind = OneOf(get_args(Kind))
    game = Text(required=False, help_text="Required, except for a player link, which then opens on this game")
    recovery = Flag(default=False, help_text="For a player link with no game: list it as a recovery link")


class LinkedGame(TypedDict):
    """Enough to name the game. `seed` is null while it is secret."""

    level: int | None
    daily: str | None
    race: str | None
    seed: str | None
    draw: int


class LinkView(TypedDict):
    id: str
    kind: Kind
    recovery: bool
    game: str | None
    about: LinkedGame | None
    created_at: str


class NewLink(LinkView):
    """`qr` is a data: address of an SVG. `local_only` warns that `url` works on the server's own machine alone."""

    url: str
    token: str
    qr: str
    local_only: bool


class LinkList(TypedDict):
    results: list[LinkView]


def link_view(link: Link) -> LinkView:
    return LinkView(
        id=link.id,
        kind=cast(Kind, link.kind),
        recovery=link.recovery,
        game=link.game_id,
        about=_about(link.game) if link.game else None,
        created_at=link.created_at.isoformat(),
    )


def _about(game: Game) -> LinkedGame:
    view = game_view(game)
    return LinkedGame(
        level=view["level"], daily=view["daily"], race=view["race"], seed=view["seed"], draw=game.draw
    )


def links_of(player_id: int) -> list[LinkView]:
    links = Link.objects.filter(player_id=player_id).select_related("game")
    return [link_view(link) for link in links.order_by("-created_at")]


class Links(Route):
    @extend_schema(summary="List your links", responses=LinkList)
    def get(self, request: Request) -> Response:
        who = visitor(request)
        return Response(LinkList(results=links_of(who.player_id) if who else []))

    @extend_schema(summary="Make a link", request=LinkRequest, responses={201: NewLink})
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        body = LinkRequest.read(request.data)
        if "game" not in body and body["kind"] != "player":
            raise Invalid(_("game: Say which game the link is for."))
        if body["recovery"] and "game" in body:
            raise Invalid(_("recovery: A recovery link is a player link with no game."))
        game = _own_game(visitor(request), body["game"]) if "game" in body else None
        who = enrol(request)
        limits.spend_new_link(*asker(request))
        link, token = services.create(who.player_id, body["kind"], game, body["recovery"])
        url = f"{site_url(request)}/{'challenge' if link.kind == 'challenge' else 'link'}#{token}"
        qr = "data:image/svg+xml," + quote(qr_code(url))
        return Response(
            NewLink(**link_view(link), url=url, token=token, qr=qr, local_only=is_local_only(url)), 201
        )


def _own_game(who: Visitor | None, game_id: str) -> Game:
    if who and (game := Game.objects.filter(pk=game_id, player_id=who.player_id).first()):
        return game
    if who and services.granted(who.player_id, game_id):
        raise Forbidden(_("Only a game's owner can make links to it."))
    raise NotFound(_("You have no such game."))


class OneLink(Route):
    @extend_schema(summary="Revoke a link", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        if not (who := visitor(request)):
            raise NotFound
        services.revoke(who.player_id, id)
        return Response(status=204)
