"""Reading a game's challenges. A challenge is made and opened like any other link."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.views import ApiView
from games.challenges.verdicts import RivalList, rivals_of
from games.players.identity import visitor


class Rivals(ApiView):
    @extend_schema(summary="Compare a game with the other games in its challenges", responses=RivalList)
    def get(self, request: Request, id: str) -> Response:
        return Response(rivals_of(visitor(request), id).view)
