"""Reporting a name, and hearing what the operator has done to one's own player."""

from typing import TypedDict

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players import rescues
from games.core.players.identity import caller_of, visitor
from games.core.players.models import NameKind, NameReset, Rescue, RescueNotice
from games.core.players.retry import retry_if_player_gone
from games.features.clubs.models import Member
from games.features.moderation.reports import Place, report
from games.web.api.dates import read_date
from games.web.api.fields import RequestBody, StrictString
from games.web.api.views import ApiView
from games.web.errors import NotFound


class NewReport(RequestBody):
    name = StrictString(
        max_length=1000, help_text="A nickname as it is shown, or a name in one of your clubs"
    )
    daily = StrictString(required=False, help_text="The date of the board that shows the name")
    race = StrictString(required=False, help_text="The id of the race that shows the name")
    club = StrictString(required=False, help_text="The id of the club that shows the name")
    challenge = StrictString(required=False, help_text="The token of the challenge that shows the name")


class ReportJson(TypedDict):
    name: str


class Reports(ApiView):
    @extend_schema(summary="Report a name to the operator", request=NewReport, responses={201: ReportJson})
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        body = NewReport.read(request.data)
        daily = read_date(body["daily"]) if "daily" in body else None
        place = Place(daily, body.get("race"), body.get("club"), body.get("challenge"))
        report(caller_of(request), body["name"], place)
        return Response(ReportJson(name=body["name"]), 201)


class NoticeJson(TypedDict):
    """The operator reset a name. `club` is the id of the club that it was in or of, if you are still a member."""

    id: str
    kind: NameKind
    old_name: str
    new_name: str
    club: str | None


class RescueNoticeJson(TypedDict):
    """The operator made a rescue link, whose id is `rescue`. `used_on` is the device that opened it."""

    id: str
    rescue: str
    created_at: str
    works: bool
    used_at: str | None
    used_on: str | None


class NoticeListJson(TypedDict):
    """`results` are the player's. Each device is told of `rescues` separately."""

    results: list[NoticeJson]
    rescues: list[RescueNoticeJson]


def _rescue_notices(request: Request) -> QuerySet[RescueNotice]:
    return RescueNotice.objects.filter(device=who.device_id if (who := visitor(request)) else "")


def _rescue_json(notice: RescueNotice) -> RescueNoticeJson:
    rescue = notice.rescue
    return RescueNoticeJson(
        id=notice.id,
        rescue=rescue.id,
        created_at=rescue.created_at.isoformat(),
        works=rescue.works,
        used_at=rescue.used_at.isoformat() if rescue.used_at else None,
        used_on=rescue.used_on if rescue.used_at else None,
    )


class Notices(ApiView):
    @extend_schema(summary="List your unread notices", responses=NoticeListJson)
    def get(self, request: Request) -> Response:
        player_id = caller_of(request).player_id or 0
        clubs = set(Member.objects.filter(player=player_id).values_list("club", flat=True))
        results = [
            NoticeJson(
                id=each.pk,
                kind=NameKind(each.kind),
                old_name=each.old_name,
                new_name=each.new_name,
                club=each.club_id if each.club_id in clubs else None,
            )
            for each in NameReset.objects.filter(player=player_id, told=False).order_by("created_at")
        ]
        unread = _rescue_notices(request).select_related("rescue").order_by("rescue__created_at")
        return Response(NoticeListJson(results=results, rescues=list(map(_rescue_json, unread))))


class OneNotice(ApiView):
    @extend_schema(summary="Mark a notice as read", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        resets = NameReset.objects.filter(pk=id, player=caller_of(request).player_id or 0)
        if not (resets.update(told=True) or _rescue_notices(request).filter(pk=id).delete()[0]):
            raise NotFound(_("You have no such notice."))
        return Response(status=204)


class OneRescue(ApiView):
    @extend_schema(summary="Revoke a rescue link that you did not ask for", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        if not rescues.revoke(Rescue.objects.filter(pk=id, player=caller_of(request).player_id or 0)):
            raise NotFound(_("That link has already been used, or has expired."))
        return Response(status=204)
