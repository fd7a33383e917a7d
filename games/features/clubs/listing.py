"""A player's clubs, with their place in each on one date. The number of queries does not grow with the clubs."""

from collections import defaultdict
from datetime import date
from typing import TypedDict

from games.features.clubs.models import Member
from games.features.clubs.serializers import ClubJson, club_json
from games.features.clubs.tables import Person
from games.features.daily.counting import IN_CLUBS
from games.features.daily.models import Attempt


class ListedClubJson(ClubJson):
    """`played` counts the members with a result on the date. `rank` is the caller's, or null if they have none."""

    played: int
    rank: int | None


class ClubListJson(TypedDict):
    results: list[ListedClubJson]


def clubs_of(player_id: int, day: date) -> ClubListJson:
    own = list(Member.objects.filter(player_id=player_id).select_related("club").order_by("joined_at", "id"))
    members = Member.objects.filter(club__in=[member.club_id for member in own])
    people = defaultdict[str, list[Person]](list)
    for club_id, *person in members.order_by("joined_at", "id").values_list("club", *Person._fields):
        people[club_id].append(Person(*person))
    attempts = Attempt.objects.filter(IN_CLUBS, player__in=members.values("player"), date=day)
    results = {
        player: (assisted, -home, card_moves)
        for player, assisted, home, card_moves in attempts.values_list(
            "player", "assisted", "home", "card_moves"
        )
    }

    def listed(member: Member) -> ListedClubJson:
        played = [results[each.player_id] for each in people[member.club_id] if each.player_id in results]
        rank = 1 + sum(each < results[player_id] for each in played) if player_id in results else None
        return ListedClubJson(
            **club_json(member.club, people[member.club_id], member.pk), played=len(played), rank=rank
        )

    return ClubListJson(results=list(map(listed, own)))
