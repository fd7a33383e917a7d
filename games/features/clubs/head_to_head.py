"""How two members have done against each other, on the dates that both played."""

from collections import defaultdict
from datetime import date
from typing import TypedDict

from django.utils.translation import gettext as _

from games.core.store.models import Status
from games.features.clubs.models import Member
from games.features.daily import calendar
from games.features.daily.counting import IN_CLUBS
from games.features.daily.models import Attempt
from games.web.errors import NotFound


class HeadToHeadJson(TypedDict):
    """The caller's record, by the daily leaderboard's order. An attempt that is still being played does not count."""

    won: int
    lost: int
    level: int


def head_to_head(own: Member, other_id: str) -> HeadToHeadJson:
    if not (other := Member.objects.filter(club_id=own.club_id, pk=other_id).first()):
        raise NotFound(_("That member is no longer in the club."))
    attempts = Attempt.objects.filter(IN_CLUBS, player__in=(own.player_id, other.player_id)).exclude(
        date__gte=calendar.oldest_open_date(), game__status=Status.PLAYING
    )
    days = defaultdict[date, dict[int, tuple[bool, int, int]]](dict)
    for day, player, assisted, home, card_moves in attempts.values_list(
        "date", "player", "assisted", "home", "card_moves"
    ):
        days[day][player] = (assisted, -home, card_moves)
    pairs = [(each[own.player_id], each[other.player_id]) for each in days.values() if len(each) == 2]
    return HeadToHeadJson(
        won=sum(ours < theirs for ours, theirs in pairs),
        lost=sum(ours > theirs for ours, theirs in pairs),
        level=sum(ours == theirs for ours, theirs in pairs),
    )
