"""Making reports, and finding whom they are about."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.db.models import BigIntegerField, Count, Min, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from games.core.players import services as players
from games.core.players.identity import Caller
from games.core.players.models import NameKind, Player
from games.core.players.names import name_key, without_number
from games.features.clubs.models import Club, Member
from games.features.links import services as links
from games.features.moderation.models import Report
from games.features.races.models import Race, Seat
from games.web.errors import NotFound
from games.web.limits import rates

MOST_NAMESAKES = 20


class Place(NamedTuple):
    """Where the reporter saw the name, which tells namesakes apart."""

    daily: date | None = None
    race: str | None = None
    club: str | None = None
    challenge: str | None = None


def report(caller: Caller, shown: str, place: Place) -> None:
    """Reporting a name again changes nothing."""
    rates.REPORTS.count_use(caller.address)
    found = list(_subjects(shown, place, caller.player_id or 0))
    if not found:
        raise NotFound(_("Nobody has that name any more."))
    reporter_id = caller.ensure_player().player_id
    with transaction.atomic():
        locked = players.lock_existing(reporter_id, *(each.player_id or 0 for each in found))
        present = {pk for pk, player in locked.items() if not player.deleting}
        if not present >= {reporter_id, *(each.player_id for each in found)}:
            raise players.PlayerGone
        for each in found:
            each.reporter_id, each.name_key = reporter_id, name_key(each.name)
            if not each.with_same_subject().filter(reporter=reporter_id).exists():
                each.save()


def _subjects(shown: str, place: Place, viewer_id: int) -> Iterator[Report]:
    """An unsaved report for each who has the name in that place. A club's names show only in it and its races."""
    there = _players_in(place)
    holders = [] if place.club else players.called(shown, there)[-MOST_NAMESAKES:]
    for player in holders:
        yield Report(kind=NameKind.NICKNAME, player=player, name=player.name)
    if place.daily or place.challenge:
        return
    clubs = Club.objects.filter(members__player=viewer_id)
    if place.club:
        clubs = clubs.filter(pk=place.club)
    elif place.race:
        clubs = Club.objects.filter(pk__in=Race.objects.filter(pk=place.race).values("circle"))
    keys = {name_key(shown), name_key(without_number(shown)[0] if place.race else shown)}
    for member in Member.objects.filter(club__in=clubs, player__in=there).exclude(player__in=holders):
        if name_key(member.name) in keys:
            yield Report(
                kind=NameKind.MEMBER, player_id=member.player_id, club_id=member.club_id, name=member.name
            )
    if not place.race:
        for pk, name, owner in clubs.filter(owner__player__deleting=False).values_list(
            "pk", "name", "owner__player"
        ):
            if name_key(name) in keys:
                yield Report(kind=NameKind.CLUB, player_id=owner, club_id=pk, name=name)


def _players_in(place: Place) -> QuerySet[Player]:
    there = Player.objects.filter(deleting=False)
    if place.daily:
        there = there.filter(attempts__date=place.daily)
    if place.race:
        there = there.filter(pk__in=Seat.objects.filter(race=place.race).values("player"))
    if place.challenge:
        there = there.filter(pk=links.find(place.challenge).player_id)
    return there


def one_for_each_subject() -> QuerySet[Report]:
    """The first report about each name and holder, with the number of `reporters`, most first."""
    reports = Report.objects.annotate(whom=Coalesce("player", 0, output_field=BigIntegerField()))
    subject = ("kind", "whom", "club_id", "name_key")
    firsts = reports.values(*subject).annotate(first=Min("pk")).values("first")
    same = reports.filter(**{field: OuterRef(field) for field in subject}).values("kind")
    counts = same.annotate(all=Count("reporter", distinct=True) + Count("pk", filter=Q(reporter=None)))
    rows = reports.filter(pk__in=firsts).annotate(reporters=Subquery(counts.values("all")))
    return rows.order_by("-reporters", "pk")
