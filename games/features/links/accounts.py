"""What a merge or a deletion does to a player's links."""

from django.db.models import QuerySet

from games.core.players.models import Player
from games.features.links.models import Grant
from games.web.broadcast import push
from games.web.db.batches import BATCH, next_batch


def move_old_links(kept: Player, joining: Player) -> bool:
    """Move one batch of links or grants for a merge. Return False when only the newest are left."""
    for rows in (joining.links.order_by("-created_at"), _grants_to_move(kept, joining).order_by("-pk")):
        if (batch := next_batch(rows, skip=BATCH)) is not None:
            batch.update(player=kept)
            return True
    return False


def merge(kept: Player, joining: Player) -> None:
    joining.links.update(player=kept)
    _grants_to_move(kept, joining).update(player=kept)


def _grants_to_move(kept: Player, joining: Player) -> QuerySet[Grant]:
    return joining.grants.exclude(link__in=kept.grants.values("link"))


def delete_some(player: Player) -> bool:
    """Delete one batch of the player's links or grants. Return False if none were left."""
    if (links := next_batch(player.links.all())) is not None:
        for game_id in set(links.filter(grants__isnull=False).values_list("game", flat=True)):
            push.recheck("game", game_id)
        links.delete()
        return True
    grants = next_batch(player.grants.all())
    return grants is not None and bool(grants.delete())
