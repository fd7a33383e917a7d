"""The `/me` routes: a player's profile, export and deletion. Also `/tokens`, which creates a program's player."""

from typing import Any, TypedDict

from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play import accounts, export, registry
from games.core.play.profile import Profile, player_of, profile_of
from games.core.players.identity import Caller, Visitor, caller_of, cookie_state, visitor
from games.core.players.models import Player
from games.core.players.preferences import PreferenceChanges
from games.core.players.public_names import clean_nickname
from games.core.players.retry import retry_if_player_gone
from games.core.players.session import SessionStore
from games.web.api.dates import TODAY, today_of
from games.web.api.fields import RequestBody, StrictBoolean, StrictString
from games.web.api.schema import combine_types
from games.web.api.views import ApiView
from games.web.errors import Invalid, NotFound

MeJson = combine_types("MeJson", Profile, *(each.profile_type for each in registry.features()))
ExportJson = combine_types(
    "ExportJson", MeJson, export.CoreExport, *(each.export_type for each in registry.features())
)


class NewPlayer(RequestBody):
    name = StrictString(
        required=False,
        allow_blank=True,
        max_length=1000,
        help_text="1 to 24 characters as a reader counts them, with no address and no abuse",
    )
    bot = StrictBoolean(
        required=False, help_text="true labels the player in races, and keeps it off ranked boards for good"
    )


class TokenRequest(NewPlayer):
    invitation = StrictString(
        required=False, help_text="On a private site: what follows `#` in its invitation link"
    )


class MeChanges(NewPlayer):
    preferences = PreferenceChanges(required=False)


class NewTokenJson(TypedDict):
    """Send it as `Authorization: Bearer TOKEN`. It is shown only once."""

    token: str
    name: str


def _name_in(body: dict[str, Any]) -> str | None:
    return clean_nickname(body["name"]) if "name" in body else None


def _change(who: Visitor, name: str | None, body: dict[str, Any]) -> Player | None:
    if body.get("bot") is False and Player.objects.filter(pk=who.player_id, bot=True).exists():
        raise Invalid(_("bot: A bot cannot become a person again."))
    accounts.change(who.player_id, name, body.get("preferences"))
    if body.get("bot"):
        accounts.change_listing(who.player_id, bot=True)
    return player_of(who)


class Me(ApiView):
    @extend_schema(summary="Read your name, statistics and streak", parameters=[TODAY], responses=MeJson)
    def get(self, request: Request) -> Response:
        return Response(profile_of(player_of(visitor(request)), today_of(request)))

    @extend_schema(
        summary="Change your name or preferences",
        parameters=[TODAY],
        request=MeChanges,
        responses=MeJson,
    )
    @retry_if_player_gone
    def patch(self, request: Request) -> Response:
        body, today = MeChanges.read(request.data), today_of(request)
        name = _name_in(body)
        return Response(profile_of(_change(caller_of(request).ensure_player(), name, body), today))

    @extend_schema(summary="Delete everything stored about you, on every device", responses={204: None})
    @retry_if_player_gone
    def delete(self, request: Request) -> Response:
        if who := visitor(request):
            accounts.delete(who.player_id)
            request.session.flush()
        return Response(status=204)


class Tokens(ApiView):
    @extend_schema(
        summary="Create a player for a program, with a token in place of a cookie",
        request=TokenRequest,
        responses={201: NewTokenJson},
    )
    def post(self, request: Request) -> Response:
        body = TokenRequest.read(request.data)
        name, caller = _name_in(body), Caller(SessionStore(), caller_of(request).address, "")
        player = _change(caller.ensure_player(invitation=body.get("invitation")), name, body)
        assert player
        return Response(NewTokenJson(token=str(caller.session.session_key), name=player.name), 201)


def _why_nothing_to_export(request: Request) -> str:
    if cookie_state(request) == "unknown":
        return _(
            "There is nothing to export here: this device was unlinked, or its player was deleted. "
            "To download progress that is still stored, use a device that is linked to it."
        )
    return _("There is nothing to export: this browser has not played yet, or its cookies were cleared.")


class Export(ApiView):
    work = "exports"

    @extend_schema(
        summary="Download everything stored about you",
        description="The answer is streamed. A second download while one is under way gets 429. "
        "A caller who has no player gets 404.",
        responses=ExportJson,
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        if not (who := visitor(request)):
            raise NotFound(_why_nothing_to_export(request))
        return StreamingHttpResponse(
            () if request.method == "HEAD" else export.Export(who),
            content_type="application/json",
            headers={"Content-Disposition": 'attachment; filename="canfield.json"'},
        )
