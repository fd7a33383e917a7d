"""Reading the level map. `POST /games` plays a level."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import caller_of
from games.features.levels.serializers import LevelList, level_map
from games.web.api.views import ApiView


class Levels(ApiView):
    @extend_schema(summary="See which levels are won, open and locked", responses=LevelList)
    def get(self, request: Request) -> Response:
        return Response(LevelList(levels=level_map(caller_of(request).player_id)))
