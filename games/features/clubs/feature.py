from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, Literal, TypedDict

from django.db.models import F
from django.utils.translation import gettext_lazy as _

from games.core.play import export
from games.core.play.registry import Feature, Tab
from games.core.players.models import Player
from games.features.clubs import accounts, scores, services
from games.features.clubs.champions import titles_of
from games.features.clubs.models import Invitation, Member
from games.features.daily.calendar import month_of
from games.features.daily.models import Attempt
from games.features.daily.services import may_see_play


class ClubsExport(TypedDict):
    clubs: list[dict[str, Any]]
    club_titles: list[dict[str, Any]]
    club_links: list[dict[str, Any]]


class Clubs(Feature):
    tabs = (Tab("/daily", "/clubs", _("Clubs")),)
    export_type = ClubsExport

    def guest_access(self, player_id: int, game_id: str) -> Literal["watch"] | None:
        """Members may watch one another's ranked attempts, once that can no longer help their own."""
        shared = Attempt.objects.filter(game=game_id, player__memberships__club__members__player=player_id)
        day = shared.values_list("date", flat=True).first()
        return "watch" if day and may_see_play(player_id, day) else None

    def after_attempt_change(self, player_id: int, day: date) -> None:
        scores.renew(player_id, [month_of(day)])

    def names_in(self, circle: str) -> Mapping[int, str]:
        return dict(Member.objects.filter(club=circle).values_list("player", "name"))

    def after_rename(self, player_id: int) -> None:
        services.follow_nickname(player_id)

    def after_listing_change(self, player_id: int) -> None:
        accounts.renew_scores(player_id)

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        members = Member.objects.filter(player=player_id)
        titles = (titles_of(each.club_id).filter(member=each) for each in members.order_by("pk"))
        return {
            "clubs": export.values(
                members.annotate(club_name=F("club__name")),
                "club",
                "club_name",
                "club__owner",
                "id",
                "name",
                "joined_at",
            ),
            "club_titles": (row for rows in titles for row in export.values(rows, "club", "month", "points")),
            "club_links": export.values(Invitation.objects.filter(member__player=player_id), "club"),
        }

    def merge(self, kept: Player, joining: Player) -> None:
        accounts.merge(kept, joining)

    def delete_batch(self, player: Player) -> bool:
        return accounts.leave_one(player)


FEATURE = Clubs()
