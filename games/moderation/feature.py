from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, TypedDict

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.moderation.models import Report
from games.moderation.reports import close_unused
from games.play import export
from games.play.registry import Feature
from games.players.models import Player


class ModerationExport(TypedDict):
    reports: list[dict[str, Any]]
    operator_actions: list[dict[str, Any]]


def _log_of(player_id: int) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Player), object_id=player_id
    )


class Moderation(Feature):
    export_type = ModerationExport
    prunable_players = Q(reports=None)

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        return {
            "reports": export.values(Report.objects.filter(reporter_id=player_id), "name", "created_at"),
            "operator_actions": export.values(
                _log_of(player_id), "action_time", "object_repr", "change_message"
            ),
        }

    def merge(self, kept: Player, joining: Player) -> None:
        joining.reports.exclude(name_key__in=kept.reports.values("name_key")).update(reporter=kept)
        _log_of(joining.pk).update(object_id=kept.pk)

    def delete_batch(self, player: Player) -> bool:
        """The log keeps what the operator did, but not to whom."""
        _log_of(player.pk).update(object_id=None, object_repr="A deleted player")
        close_unused()
        return False

    def prunable(self, idle_since: datetime) -> Mapping[str, QuerySet[Any]]:
        return {"expired logins of operators": Session.objects.filter(expire_date__lte=timezone.now())}


FEATURE = Moderation()
