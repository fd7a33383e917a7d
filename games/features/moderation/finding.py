"""Finding the player whom the operator means, and telling namesakes apart."""

from django.db.models import Q, QuerySet
from django.template.defaultfilters import pluralize

from games.core.players.models import NameKind, NameReset, Player
from games.core.players.names import name_key, without_number
from games.core.players.services import called
from games.core.store.totals import totals_of


def players_like(typed: str) -> Q:
    """By part of the name, by the name with its number, by a nickname that was reset, or by id."""
    ids = [player.pk for player in called(typed)]
    if typed.isdecimal() and len(typed) < 15:
        ids.append(int(typed))
    former = resets_like(typed, NameKind.NICKNAME).values("player")
    return Q(name_key__contains=name_key(typed)) | Q(pk__in=ids) | Q(pk__in=former)


def resets_like(typed: str, kind: NameKind) -> QuerySet[NameReset]:
    return NameReset.objects.filter(kind=kind, old_key__contains=name_key(without_number(typed)[0]))


def activity(player: Player) -> str:
    """What a player who asks for a rescue can be asked about."""
    played = sum(each.played for each in totals_of(player.pk).values())
    device = player.devices.order_by("-seen_at").first()
    seen = f"last seen {device.seen_at:%Y-%m-%d} on {device.label}" if device else "no device"
    return f"{played} game{pluralize(played)}, {seen}"
