"""`POST /reports`"""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.fields import RequestBody, StrictString
from games.api.views import ApiView
from games.moderation.reports import report
from games.players.identity import caller_of
from games.players.retry import retry_if_player_gone


class NewReport(RequestBody):
    name = StrictString(
        max_length=1000, help_text="A nickname as it is shown, or a name in one of your clubs"
    )


class ReportJson(TypedDict):
    name: str


class Reports(ApiView):
    @extend_schema(summary="Report a name to the operator", request=NewReport, responses={201: ReportJson})
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        name = NewReport.read(request.data)["name"]
        report(caller_of(request), name)
        return Response(ReportJson(name=name), 201)
