"""Accepting the site's invitation."""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import caller_of
from games.core.players.models import Player
from games.core.players.retry import retry_if_player_gone
from games.web.api.fields import RequestBody, StrictString
from games.web.api.views import ApiView


class InvitationToken(RequestBody):
    token = StrictString(help_text="What follows `#` in the site's invitation link")


class AdmittedJson(TypedDict):
    name: str


class AcceptInvitation(ApiView):
    @extend_schema(
        summary="Become a player on a private site", request=InvitationToken, responses=AdmittedJson
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        who = caller_of(request).ensure_player(invitation=InvitationToken.read(request.data)["token"])
        return Response(AdmittedJson(name=Player.objects.get(pk=who.player_id).name))
