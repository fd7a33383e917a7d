from django.urls import path
from games.features.sprint.feature import best_of
from rest_framework.response import Response

from games.core.players.identity import caller_of
from games.web.api.views import ApiView


class Best(ApiView):
    def get(self, request):
        return Response({"home": best_of(caller_of(request).player_id)})


api = [path("sprint", Best.as_view())]
