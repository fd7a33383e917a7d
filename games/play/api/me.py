"""The `/me` routes: a player's profile, export and deletion."""

from datetime import date

from django.http import StreamingHttpResponse
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.dates import read_date
from games.api.fields import RequestBody, StrictString
from games.api.schema import combine_types
from games.api.views import ApiView
from games.play import accounts, export, registry
from games.play.profile import Profile, player_of, profile_of
from games.players.identity import caller_of, visitor
from games.players.names import clean_name
from games.players.preferences import PreferenceChanges
from games.players.retry import retry_if_player_gone

MeJson = combine_types("MeJson", Profile, *(each.profile_type for each in registry.features()))
ExportJson = combine_types(
    "ExportJson", MeJson, export.CoreExport, *(each.export_type for each in registry.features())
)
TODAY = OpenApiParameter(
    "today", OpenApiTypes.DATE, description="The player's local date; the UTC date if left out"
)


class MeChanges(RequestBody):
    name = StrictString(
        required=False,
        allow_blank=True,
        max_length=1000,
        help_text="1 to 24 characters, after normalising spaces",
    )
    preferences = PreferenceChanges(required=False)


def _today(request: Request) -> date:
    return read_date(request.GET["today"]) if "today" in request.GET else timezone.now().date()


class Me(ApiView):
    @extend_schema(summary="Read your name, statistics and streak", parameters=[TODAY], responses=MeJson)
    def get(self, request: Request) -> Response:
        return Response(profile_of(player_of(visitor(request)), _today(request)))

    @extend_schema(
        summary="Change your name or preferences",
        parameters=[TODAY],
        request=MeChanges,
        responses=MeJson,
    )
    @retry_if_player_gone
    def patch(self, request: Request) -> Response:
        body, today = MeChanges.read(request.data), _today(request)
        name = clean_name(body["name"]) if "name" in body else None
        who = caller_of(request).ensure_player()
        accounts.change(who.player_id, name, body.get("preferences"))
        return Response(profile_of(player_of(who), today))

    @extend_schema(summary="Delete everything stored about you, on every device", responses={204: None})
    @retry_if_player_gone
    def delete(self, request: Request) -> Response:
        if who := visitor(request):
            accounts.delete(who.player_id)
            request.session.flush()
        return Response(status=204)


class Export(ApiView):
    work = "exports"

    @extend_schema(
        summary="Download everything stored about you",
        description="The answer is streamed. A second download while one is under way gets 429.",
        responses=ExportJson,
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        return StreamingHttpResponse(
            () if request.method == "HEAD" else export.Export(visitor(request)),
            content_type="application/json",
            headers={"Content-Disposition": 'attachment; filename="canfield.json"'},
        )
