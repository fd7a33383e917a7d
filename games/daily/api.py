"""Reading about the daily deal. `POST /games` plays it."""

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.addresses import site_url
from games.api.dates import parse_date
from games.api.views import ApiView
from games.daily import calendar, services
from games.daily.leaderboard import BoardJson, leaderboard_json
from games.daily.serializers import DailyJson, MonthJson, daily_json, month_json
from games.errors import Invalid
from games.players.identity import visitor

DATE = OpenApiParameter("date", OpenApiTypes.DATE, "path")


class Daily(ApiView):
    @extend_schema(summary="Read about a date's deal", parameters=[DATE], responses=DailyJson)
    def get(self, request: Request, date: str) -> Response:
        return Response(daily_json(services.begun_date(date), visitor(request), site_url(request)))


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
        try:
            first = parse_date(request.GET.get("month", f"{calendar.newest_date():%Y-%m}") + "-01")
        except ValueError:
            raise Invalid(_("That is not a month. Write it like 2027-01.")) from None
        return Response(month_json(first, visitor(request)))
