"""Opening and previewing a link, and following a code."""

from typing import TypedDict, cast

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play.serializers import GameJson, game_json
from games.core.players import rescues
from games.core.players.identity import caller_of
from games.core.players.retry import retry_if_player_gone
from games.features.links.models import Kind
from games.features.redeeming.codes import CodeTarget, follow
from games.features.redeeming.preview import LinkPreview, preview
from games.features.redeeming.services import find, redeem
from games.web.api.fields import RequestBody, StrictString
from games.web.api.views import ApiView


class Token(RequestBody):
    token = StrictString()


class Redeemed(TypedDict):
    kind: Kind
    game: GameJson | None


class Redeem(ApiView):
    @extend_schema(summary="Open a link", request=Token, responses=Redeemed)
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        caller = caller_of(request)
        link, rescue = find(Token.read(request.data)["token"], caller.player_id)
        with rescues.using(rescue, caller):
            game = redeem(caller, link)
        return Response(Redeemed(kind=cast(Kind, link.kind), game=game_json(game) if game else None))


class Preview(ApiView):
    @extend_schema(summary="See what a link would do, without doing it", request=Token, responses=LinkPreview)
    def post(self, request: Request) -> Response:
        player_id = caller_of(request).player_id
        link, _rescue = find(Token.read(request.data)["token"], player_id)
        return Response(preview(link, player_id))


class TypedCode(RequestBody):
    code = StrictString(max_length=100, help_text="In any case, with or without spaces and hyphens")


class Codes(ApiView):
    @extend_schema(
        summary="Find the race that a code is for, or exchange a link's code for a token",
        request=TypedCode,
        responses=CodeTarget,
    )
    def post(self, request: Request) -> Response:
        return Response(follow(TypedCode.read(request.data)["code"], caller_of(request).requester))
