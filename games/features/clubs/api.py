"""Running a club, and reading its tables."""

from typing import Any, TypedDict

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play.profile import player_of
from games.core.players.identity import caller_of, visitor
from games.core.players.names import clean_name, name_key
from games.core.players.retry import retry_if_player_gone
from games.features.clubs import club_race, serializers, services, tables
from games.features.clubs.head_to_head import HeadToHeadJson, head_to_head
from games.features.clubs.listing import ClubListJson, clubs_of
from games.features.clubs.models import LONGEST_NAME, Member
from games.features.clubs.serializers import ClubJson, Reading
from games.features.daily import calendar
from games.features.daily.api import DATE
from games.features.daily.calendar import month_of
from games.features.daily.services import begun_date
from games.web.api.addresses import site_url
from games.web.api.dates import TODAY, read_month, today_of
from games.web.api.fields import RequestBody, StrictBoolean, StrictString
from games.web.api.views import ApiView
from games.web.errors import Invalid

OWN_NAME = "Your name in the club. The default is your nickname, with a number if a member has it."


class ClubToStart(RequestBody):
    name = StrictString(allow_blank=True)
    member_name = StrictString(allow_blank=True, required=False, help_text=OWN_NAME)


class ClubToken(RequestBody):
    token = StrictString()


class Joining(ClubToken):
    name = StrictString(allow_blank=True, required=False, help_text=OWN_NAME)


class ClubChange(RequestBody):
    name = StrictString(allow_blank=True, required=False)
    owner = StrictString(required=False, help_text="The id of the member to hand the club to")


class MemberChange(RequestBody):
    name = StrictString(allow_blank=True)


class WantedInvitation(RequestBody):
    replace = StrictBoolean(default=False, help_text="true ends all earlier links. Only the owner may.")


class ClubPreviewJson(TypedDict):
    """`id` is null unless the caller is a member. `your_name` is the default for joining, if they have a nickname."""

    id: str | None
    name: str
    members: int
    your_name: str | None


class StartedRaceJson(TypedDict):
    id: str


def _name_in(body: dict[str, Any], field: str) -> str | None:
    return clean_name(body[field], LONGEST_NAME) if field in body else None


def _club_name(typed: str) -> str:
    try:
        return clean_name(typed, LONGEST_NAME)
    except Invalid as error:
        raise Invalid(_("The club’s name: %(fault)s") % {"fault": error.message}) from None


def _own(request: Request, club_id: str) -> Member:
    return services.membership(caller_of(request).player_id, club_id)


def _club_json(member: Member) -> ClubJson:
    return serializers.club_json(member.club, tables.people_of(member.club_id), member.pk)


class Clubs(ApiView):
    @extend_schema(
        summary="List your clubs, and your place in each",
        operation_id="clubs_list",
        parameters=[OpenApiParameter("date", OpenApiTypes.DATE, description="The default is the newest.")],
        responses=ClubListJson,
    )
    def get(self, request: Request) -> Response:
        day = begun_date(request.GET.get("date", calendar.newest_date().isoformat()))
        return Response(clubs_of(caller_of(request).player_id or 0, day))

    @extend_schema(
        summary="Start a club",
        parameters=[TODAY],
        request=ClubToStart,
        responses={201: serializers.NewClubJson},
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        body = ClubToStart.read(request.data)
        name, member_name = _club_name(body["name"]), _name_in(body, "member_name")
        owner, token = services.create(caller_of(request), name, member_name, today_of(request))
        return Response({**_club_json(owner), **serializers.invitation_json(token, site_url(request))}, 201)


class Preview(ApiView):
    @extend_schema(summary="See which club a link is for", request=ClubToken, responses=ClubPreviewJson)
    def post(self, request: Request) -> Response:
        club, player = services.invited_to(ClubToken.read(request.data)["token"]), player_of(visitor(request))
        people = tables.people_of(club.pk)
        preview = ClubPreviewJson(
            id=club.pk if player and any(each.player_id == player.pk for each in people) else None,
            name=club.name,
            members=len(people),
            your_name=services.free_name(player, {name_key(each.name) for each in people})
            if player
            else None,
        )
        return Response(preview)


class Join(ApiView):
    @extend_schema(summary="Join a club", request=Joining, responses=ClubJson)
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        body = Joining.read(request.data)
        return Response(_club_json(services.join(caller_of(request), body["token"], _name_in(body, "name"))))


class OneClub(ApiView):
    @extend_schema(summary="Read a club", responses=ClubJson)
    def get(self, request: Request, id: str) -> Response:
        return Response(_club_json(_own(request, id)))

    @extend_schema(
        summary="As the owner, rename a club or hand it over", request=ClubChange, responses=ClubJson
    )
    def patch(self, request: Request, id: str) -> Response:
        body = ClubChange.read(request.data)
        own = services.change(caller_of(request).player_id, id, _name_in(body, "name"), body.get("owner"))
        return Response(_club_json(own))


class Invitations(ApiView):
    @extend_schema(
        summary="Make a link to join a club",
        request=WantedInvitation,
        responses={201: serializers.InvitationJson},
    )
    def post(self, request: Request, id: str) -> Response:
        token = services.invite(caller_of(request), id, WantedInvitation.read(request.data)["replace"])
        return Response(serializers.invitation_json(token, site_url(request)), 201)


class OneMember(ApiView):
    @extend_schema(summary="Change your name in a club", request=MemberChange, responses=ClubJson)
    def patch(self, request: Request, id: str, member: str) -> Response:
        name = clean_name(MemberChange.read(request.data)["name"], LONGEST_NAME)
        return Response(_club_json(services.rename_member(caller_of(request).player_id, id, member, name)))

    @extend_schema(summary="Leave a club, or as its owner remove a member", responses={204: None})
    def delete(self, request: Request, id: str, member: str) -> Response:
        services.remove(caller_of(request).player_id, id, member)
        return Response(status=204)


class HeadToHead(ApiView):
    @extend_schema(summary="Read your record against a member", responses=HeadToHeadJson)
    def get(self, request: Request, id: str, member: str) -> Response:
        return Response(head_to_head(_own(request, id), member))


class Daily(ApiView):
    @extend_schema(
        summary="Read a club's results on a date", parameters=[DATE], responses=serializers.ClubDayJson
    )
    def get(self, request: Request, id: str, date: str) -> Response:
        own, day = _own(request, id), begun_date(date)
        return Response(serializers.day_json(day, tables.day_of(id, tables.people_of(id), day), own.pk))


class Standings(ApiView):
    @extend_schema(
        summary="Read a club's standings for a month",
        parameters=[OpenApiParameter("month", description="Like 2027-01. The default is the newest.")],
        responses=serializers.StandingsJson,
    )
    def get(self, request: Request, id: str) -> Response:
        own, newest = _own(request, id), month_of(calendar.newest_date())
        month = read_month(request.GET.get("month", f"{newest:%Y-%m}"))
        rows = tables.standings_of(id, tables.people_of(id), month) if month <= newest else []
        return Response(serializers.standings_json(own.club, month, rows, own.pk))


class Page(ApiView):
    @extend_schema(
        summary="Read all that a club's page shows for a date",
        parameters=[DATE],
        responses=serializers.ClubPageJson,
    )
    def get(self, request: Request, id: str, date: str) -> Response:
        own = _own(request, id)
        return Response(Reading.of(own.club, begun_date(date)).json(own.pk))


class ClubRace(ApiView):
    @extend_schema(
        summary="Start a race for a club, or take a seat in the one that is waiting",
        request=None,
        responses=StartedRaceJson,
    )
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        return Response(StartedRaceJson(id=club_race.start(caller_of(request), id)))
