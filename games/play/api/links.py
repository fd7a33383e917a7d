"""Opening links."""

from typing import TypedDict, cast

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.links import services as links
from games.links.models import Kind
from games.play import challenges
from games.play.redeeming import redeem
from games.play.statistics import stats_of
from games.players.identity import visitor
from games.store.view import GameView, ResultView, game_view, result_view
from games.web.fields import Body, Text
from games.web.routes import Route
from games.web.schema import answers


class Token(Body):
    token = Text()


class Redeemed(TypedDict):
    kind: Kind
    game: GameView | None


class LinkPreview(TypedDict):
    """`games` and `wins` are what a player link brings.

    `result` and `daily` describe a challenge, and `game` is the id of the caller's own game in it.
    """

    kind: Kind
    name: str
    yours: bool
    games: int
    wins: int
    result: ResultView | None
    daily: str | None
    game: str | None
    can_race: bool


class Redeem(Route):
    @extend_schema(summary="Open a link", request=Token, responses=answers(Redeemed))
    def post(self, request: Request) -> Response:
        link = links.find(Token.read(request.data)["token"])
        game = redeem(request, link)
        return Response(Redeemed(kind=cast(Kind, link.kind), game=game_view(game) if game else None))


class Preview(Route):
    @extend_schema(
        summary="See what a link would do, without doing it", request=Token, responses=answers(LinkPreview)
    )
    def post(self, request: Request) -> Response:
        link, who = links.find(Token.read(request.data)["token"]), visitor(request)
        viewer_id = who.player_id if who else None
        stats = stats_of(link.player_id if link.kind == "player" else None)
        challenger = link.game if link.kind == "challenge" else None
        own = challenges.own_game(viewer_id, challenger) if viewer_id and challenger else None
        return Response(
            LinkPreview(
                game=own.id if own else None,
                can_race=challenger is not None and challenges.can_be_raced(challenger),
                kind=cast(Kind, link.kind),
                name=link.player.name,
                yours=link.player_id == viewer_id,
                games=stats["played"],
                wins=stats["won"],
                result=result_view(challenger, viewer_id) if challenger else None,
                daily=challenger.daily.isoformat() if challenger and challenger.daily else None,
            )
        )
