"""Reading about the daily deal. `POST /games` plays it."""

from typing import TypedDict

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play import shown, starting
from games.core.play.api.games import NewGame
from games.core.players.identity import caller_of, visitor
from games.features.daily import calendar, services
from games.features.daily.leaderboard import BoardJson, leaderboard_json
from games.features.daily.marks import MarkJson, marks_by_opening
from games.features.daily.par import par_json
from games.features.daily.serializers import DailyJson, MonthJson, daily_json, month_json
from games.rules.deal import deck_for
from games.web.api.addresses import site_url
from games.web.api.dates import read_month
from games.web.api.views import ApiView

DATE = OpenApiParameter("date", OpenApiTypes.DATE, "path")
WITH_PAR = OpenApiParameter(
    "par", bool, description="false leaves out par, which takes a few seconds the first time for an old date"
)


class Daily(ApiView):
    @extend_schema(summary="Read about a date's deal", parameters=[DATE, WITH_PAR], responses=DailyJson)
    def get(self, request: Request, date: str) -> Response:
        day = services.begun_date(date)
        par = None if request.GET.get("par") == "false" else par_json(day, caller_of(request).requester)
        return Response(daily_json(day, visitor(request), site_url(request), par))


class Leaderboard(ApiView):
    @extend_schema(summary="Read a date's leaderboard", parameters=[DATE], responses=BoardJson)
    def get(self, request: Request, date: str) -> Response:
        who = visitor(request)
        return Response(leaderboard_json(services.begun_date(date), who.player_id if who else None))


class Month(ApiView):
    @extend_schema(
        summary="List a month's deals that have begun, and how you did",
        operation_id="daily_month",
        parameters=[OpenApiParameter("month", description="Like 2027-01. The default is the newest.")],
        responses=MonthJson,
    )
    def get(self, request: Request) -> Response:
        first = read_month(request.GET.get("month", f"{calendar.newest_date():%Y-%m}"))
        return Response(month_json(first, visitor(request)))


class DealPreviewJson(TypedDict):
    """`marks` lists the caller's ranked attempts that a game on this seed or deck would make `assisted`."""

    marks: list[MarkJson]


class DealPreview(ApiView):
    @extend_schema(
        summary="See whether playing a seed or a deck would mark a ranked attempt",
        description="It takes the body of `POST /games`, and stores nothing. Face-down cards never affect the answer.",
        request=NewGame,
        responses=DealPreviewJson,
    )
    def post(self, request: Request) -> Response:
        body, contests = NewGame.read(request.data), []
        if "seed" in body:
            contests = shown.contests_on(deck_for(starting.read_seed(body["seed"])))
        elif "deck" in body:
            contests = shown.contests_on(starting.read_cards(body["deck"]))
        return Response(DealPreviewJson(marks=marks_by_opening(caller_of(request).player_id, contests)))
