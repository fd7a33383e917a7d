"""Changes to a player and their devices."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.core.players import preferences
from games.core.players.models import Device, Player
from games.core.players.names import name_key, numbered, without_number
from games.core.players.resets import is_barred, refuse_barred
from games.web.broadcast import push
from games.web.errors import Busy, NotFound


class PlayerGone(Busy):
    message = gettext_lazy("Your games were being merged or deleted just then. Try again.")


def lock_existing(*player_ids: int) -> dict[int, Player]:
    """Lock those of the players that exist, until the transaction ends. Always lock players, then races, then games.

    A `no_key` lock lets other transactions save rows that refer to the player. With a full lock they would wait while
    holding a race's lock, which could deadlock. SQLite has one writer at a time, so it needs no lock.
    """
    return Player.objects.select_for_update(no_key=True).order_by("pk").in_bulk(player_ids)


def block_new_references(player: Player) -> None:
    """Until the transaction ends, nobody else can commit a row that refers to this player. Lock any races first."""
    list(Player.objects.select_for_update().filter(pk=player.pk).values("pk"))


def lock(*player_ids: int) -> list[Player]:
    found = lock_existing(*player_ids)
    if found.keys() != set(player_ids):
        raise PlayerGone
    return [found[player_id] for player_id in player_ids]


@transaction.atomic
def change(player_id: int, name: str | None, chosen: dict[str, Any] | None) -> None:
    [player] = lock(player_id)
    if name:
        refuse_barred(name, player_id)
        player.name, player.named_at = name, timezone.now()
    if chosen:
        player.preferences, player.preferences_at = (
            preferences.combine(player.preferences, chosen),
            timezone.now(),
        )
    player.save()


def called(shown: str, among: QuerySet[Player] | None = None) -> list[Player]:
    """The players whose name looks like this. It may end in the number that tells namesakes apart."""
    name, digits = without_number(shown)
    present = (Player.objects if among is None else among).filter(deleting=False).order_by("pk")
    return list(present.filter(name_key=name_key(shown))) + [
        player
        for player in (present.filter(name_key=name_key(name)) if digits else ())
        if numbered("", player.pk, len(digits)).endswith(digits)
    ]


def unlink(player_id: int, device_id: str) -> None:
    deleted, _counts = Device.objects.filter(pk=device_id, player_id=player_id).delete()
    if not deleted:
        raise NotFound(_("You have no such device."))
    push.recheck("device", device_id)


def recheck_sockets(player: Player) -> None:
    for device_id in player.devices.values_list("id", flat=True):
        push.recheck("device", device_id)


def whose_name_stays(kept: Player, joining: Player) -> Player:
    """Return the player whose name survives a merge, which is the one who chose a name last, unless it is barred."""
    later = joining.named_at and (not kept.named_at or joining.named_at > kept.named_at)
    first, second = (joining, kept) if later else (kept, joining)
    return second if is_barred(first.name, kept.pk, joining.pk) else first


def merge(kept: Player, joining: Player) -> None:
    """Keep the name and the preferences that were chosen last, whichever player they came from."""
    named = whose_name_stays(kept, joining)
    kept.name, kept.named_at, kept.merged_at = named.name, named.named_at, timezone.now()
    kept.hidden |= joining.hidden
    joining.name_resets.update(player=kept)
    older, newer = sorted((kept, joining), key=lambda player: player.preferences_at)
    kept.preferences = preferences.combine(older.preferences, newer.preferences)
    kept.preferences_at, kept.created_at = newer.preferences_at, min(kept.created_at, joining.created_at)
    kept.save()


def move_devices(kept: Player, joining: Player) -> None:
    joining.devices.update(player=kept)
    recheck_sockets(kept)
