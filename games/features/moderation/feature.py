from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Min, Q, QuerySet

from games.core.play import accounts, export
from games.core.play.registry import Feature
from games.core.players.models import NameKind, NameReset, Player, Rescue
from games.features.clubs.models import Club
from games.features.moderation.actions import take_away
from games.features.moderation.models import Report


class ModerationExport(TypedDict):
    reports: list[dict[str, Any]]
    reported_names: list[str]
    name_resets: list[dict[str, Any]]
    rescues: list[dict[str, Any]]
    operator_actions: list[dict[str, Any]]


def _log_of(player_id: int) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Player), object_id=player_id
    )


class Moderation(Feature):
    export_type = ModerationExport

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        """Neither side of a report learns who the other is. A report of several namesakes is listed once."""
        made = Report.objects.filter(reporter=player_id)
        firsts = made.values("name_key").annotate(first=Min("pk")).values("first")
        against = Report.objects.filter(player=player_id).order_by("name")
        resets = NameReset.objects.filter(player=player_id)
        return {
            "reports": export.values(made.filter(pk__in=firsts), "name", "created_at"),
            "reported_names": against.values_list("name", flat=True).distinct(),
            "name_resets": export.values(
                resets, "kind", "club_id", "old_name", "new_name", "told", "created_at"
            ),
            "rescues": export.values(
                Rescue.objects.filter(player=player_id), "created_at", "expires_at", "used_at", "used_on"
            ),
            "operator_actions": export.values(
                _log_of(player_id), "action_time", "object_repr", "change_message"
            ),
        }

    def merge(self, kept: Player, joining: Player) -> None:
        joining.reports.update(reporter=kept)
        joining.reports_against.update(player=kept)
        joining.rescues.update(player=kept)
        _log_of(joining.pk).update(object_id=kept.pk)
        # One side may be using a name that was reset for the other.
        for name in list(kept.name_resets.exclude(kind=NameKind.CLUB).values_list("old_name", flat=True)):
            if take_away(kept.pk, name):
                accounts.announce_name(kept.pk)

    def delete_batch(self, player: Player) -> bool:
        """The log keeps what the operator did, and reports stay open, but neither says whom it was about."""
        _log_of(player.pk).update(object_id=None, object_repr="A deleted player")
        of_living_club = Q(kind=NameKind.CLUB, club_id__in=Club.objects.values("pk"))
        player.reports_against.exclude(of_living_club).update(name="", name_key="", club_id="")
        return False


FEATURE = Moderation()
