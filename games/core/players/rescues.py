"""Rescue links, which the operator makes for a player who has lost their cookie."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.players import services as players
from games.core.players.identity import Caller
from games.core.players.models import Device, Rescue, RescueNotice
from games.core.players.names import device_label
from games.web.errors import Forbidden, RateLimited
from games.web.ids import TOKEN_LENGTH, digest, random_text

HOURS = 24
SPENT = _("This rescue link has been used, or has expired. Ask the site’s operator for a new one.")


@transaction.atomic
def create(player_id: int) -> str:
    """Return the token, of which only the digest is stored. The player's earlier rescue links stop working."""
    players.lock(player_id)
    revoke(Rescue.objects.filter(player=player_id))
    token, expires_at = random_text(TOKEN_LENGTH), timezone.now() + timedelta(hours=HOURS)
    _tell_devices(
        Rescue.objects.create(player_id=player_id, token_digest=digest(token), expires_at=expires_at)
    )
    return token


def revoke(rescues: QuerySet[Rescue]) -> bool:
    """Return whether any still worked."""
    return bool(_working(rescues).update(expires_at=timezone.now()))


def find(token_digest: str) -> Rescue | None:
    """None if the token is not a rescue link's."""
    found = Rescue.objects.filter(token_digest=token_digest, player__deleting=False)
    rescue = found.select_related("player").first()
    if rescue and not rescue.works:
        raise Forbidden(SPENT)
    return rescue


@contextmanager
def using(rescue: Rescue | None, caller: Caller) -> Iterator[None]:
    """Wrap the linking of the caller's device. Of several who open the link at once, only one gets in.

    The link is not used up by a refusal, or by a device that is already this player's.
    """
    if not rescue or rescue.player_id == caller.player_id:
        yield
        return
    row = Rescue.objects.filter(pk=rescue.pk)
    with transaction.atomic():
        if not _working(row).update(used_at=timezone.now(), used_on=device_label(caller.user_agent)):
            raise Forbidden(SPENT)
        _tell_devices(rescue)  # in the same transaction, so that no crash lets a device in unannounced
    try:
        yield
    except (Forbidden, RateLimited):
        row.update(used_at=None, used_on="")
        raise
    if who := caller.visitor:
        RescueNotice.objects.create(rescue=rescue, device_id=who.device_id)


def _working(rescues: QuerySet[Rescue]) -> QuerySet[Rescue]:
    return rescues.filter(used_at=None, expires_at__gt=timezone.now())


def _tell_devices(rescue: Rescue) -> None:
    """The notices get new ids, so that closing a dialog about the link's making does not dismiss its use."""
    devices = list(
        Device.objects.filter(player=rescue.player_id).select_for_update(no_key=True).order_by("pk")
    )
    rescue.notices.all().delete()
    RescueNotice.objects.bulk_create(RescueNotice(rescue=rescue, device=device) for device in devices)
