"""Opening links."""

from typing import TypedDict, cast

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.daily import services as daily
from games.links import services as links
from games.links.models import Kind
from games.play import challenges
from games.play.redeeming import redeem
from games.play.statistics import stats_of
from games.players import services as players
from games.players.identity import visitor
from games.players.models import Player
from games.players.retry import retry_if_player_gone
from games.store.view import GameView, ResultView, game_view, result_view
from games.web.fields import Body, Text
from games.web.routes import Route


class Token(Body):
    token = Text()


class Redeemed(TypedDict):
    kind: Kind
    game: GameView | None


class DroppedResult(TypedDict):
    date: str
    home: int
    card_moves: int


class LinkPreview(TypedDict):
    """`games` and `wins` are what a player link brings. The merged player is called `merged_name`, and `dropped`
    lists the daily results that would leave their boards.

    `result` and `daily` describe a challenge, and `game` is the id of the caller's own game in it. `attempt` is
    the caller's ranked attempt at that daily, with which they would take it up.
    """

    kind: Kind
    name: str
    yours: bool
    games: int
    wins: int
    merged_name: str | None
    dropped: list[DroppedResult]
    result: ResultView | None
    daily: str | None
    game: str | None
    attempt: ResultView | None
    can_race: bool


class Redeem(Route):
    @extend_schema(summary="Open a link", request=Token, responses=Redeemed)
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        link = links.find(Token.read(request.data)["token"])
        game = redeem(request, link)
        return Response(Redeemed(kind=cast(Kind, link.kind), game=game_view(game) if game else None))


class Preview(Route):
    @extend_schema(summary="See what a link would do, without doing it", request=Token, responses=LinkPreview)
    def post(self, request: Request) -> Response:
        link, who = links.find(Token.read(request.data)["token"]), visitor(request)
        viewer_id = who.player_id if who else None
        merging = link.kind == "player"
        stats = stats_of(link.player_id if merging else None)
        joining = Player.objects.filter(pk=viewer_id).first() if merging and viewer_id else None
        dropped = daily.dropped_by_merge(link.player_id, joining.pk) if joining else []
        challenger = link.game if link.kind == "challenge" else None
        own = challenges.own_game(viewer_id, challenger) if viewer_id and challenger else None
        attempt = challenges.ranked_attempt(viewer_id, challenger) if viewer_id and challenger else None
        return Response(
            LinkPreview(
                attempt=result_view(attempt, viewer_id) if attempt else None,
                game=own.id if own else None,
                can_race=challenger is not None and challenges.can_be_raced(challenger),
                kind=cast(Kind, link.kind),
                name=link.player.name,
                yours=link.player_id == viewer_id,
                games=stats["played"],
                wins=stats["won"],
                merged_name=players.namer(link.player, joining or link.player).name if merging else None,
                dropped=[
                    DroppedResult(date=each.date.isoformat(), home=each.home, card_moves=each.card_moves)
                    for each in dropped
                    if each.card_moves
                ],
                result=result_view(challenger, viewer_id) if challenger else None,
                daily=challenger.daily.isoformat() if challenger and challenger.daily else None,
            )
        )
