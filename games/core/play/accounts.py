"""Operations on all of a player's data: merging, renaming and deleting.

A merge or a deletion first marks the player, and then works in batches. If the server stops halfway,
`finish_interrupted` finds the mark and does the rest.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.utils.translation import gettext as _

from games.core.play import shown
from games.core.play.registry import features
from games.core.players import services as players
from games.core.players.models import Player
from games.core.store import streaks, totals
from games.core.store.modes import RANKED
from games.core.store.recent import put_away_newcomers_deals
from games.web.db.batches import BATCH, in_batches, next_batch
from games.web.errors import Forbidden


def change(player_id: int, name: str | None, preferences: dict[str, Any] | None = None) -> None:
    players.change(player_id, name, preferences)
    if name:
        announce_name(player_id)


def announce_name(player_id: int) -> None:
    for feature in features():
        feature.after_rename(player_id)


@transaction.atomic
def change_listing(player_id: int, **flags: bool) -> None:
    """`flags` are new values for the player's `bot` and `hidden`."""
    players.lock(player_id)
    if flags:
        Player.objects.filter(pk=player_id).update(**flags)
    for feature in features():
        feature.after_listing_change(player_id)


def merge(kept_id: int, joining_id: int) -> None:
    """Move everything from the joining player to the kept player, and delete the joining player."""
    if kept_id == joining_id:
        return
    with _lock_after_pending_work(kept_id, joining_id) as (kept, joining):
        if kept.bot != joining.bot:
            raise Forbidden(_("A bot's games cannot be merged with a person's."))
        joining.merging_into = kept
        joining.save()
    _finish(joining_id)
    totals.add_older_games(kept_id)


def delete(player_id: int) -> None:
    """After the first transaction commits, no device or link can reach the player."""
    with _lock_after_pending_work(player_id) as (player,):
        player.deleting = True
        player.save()
        players.recheck_sockets(player)
        player.devices.all().delete()
    _finish(player_id)


def finish_interrupted() -> None:
    """Finish every marked merge and deletion. This is safe even while a request is still working on one."""
    for marked in (Q(deleting=True), Q(merging_into__isnull=False)):
        for player_id in list(Player.objects.filter(marked).values_list("pk", flat=True)):
            _finish(player_id)


@contextmanager
def _lock_after_pending_work(*player_ids: int) -> Iterator[list[Player]]:
    """Lock the players in a transaction, after finishing any merge or deletion that already involves them."""
    while True:
        with transaction.atomic():
            locked = players.lock(*player_ids)
            leaving = [player for player in locked if player.deleting or player.merging_into_id]
            earlier = leaving or list(Player.objects.filter(merging_into__in=player_ids))
            if not earlier:
                yield locked
                return
        _finish(earlier[0].pk)


def _finish(player_id: int) -> None:
    kept_id = Player.objects.filter(pk=player_id).values_list("merging_into", flat=True).first()
    in_batches(partial(_merge_batch, kept_id, player_id) if kept_id else partial(_delete_batch, player_id))


@transaction.atomic
def _merge_batch(kept_id: int, joining_id: int) -> bool:
    """Returns False when the merge is finished."""
    locked_players = players.lock_existing(kept_id, joining_id)
    if len(locked_players) < 2:
        return False
    if _move_some(locked_players[kept_id], locked_players[joining_id]):
        return True
    _merge_the_rest(locked_players[kept_id], locked_players[joining_id])
    locked_players[joining_id].delete()
    return False


@transaction.atomic
def _delete_batch(player_id: int) -> bool:
    """Returns False when the player is gone."""
    player = players.lock_existing(player_id).get(player_id)
    if not (player and player.deleting):
        return False
    if _delete_some(player):
        return True
    player.delete()
    return False


def _move_some(kept: Player, joining: Player) -> bool:
    """Move one batch. The newest rows may be in use, so they move in the last transaction, with the devices."""
    return (
        any(feature.merge_batch(kept, joining) for feature in features())
        or shown.move_some(kept, joining)
        or _move_old_games(kept, joining)
    )


def _move_old_games(kept: Player, joining: Player) -> bool:
    """A ranked attempt moves in the last transaction, together with its row on the board."""
    movable = joining.games.filter(competing=False).exclude(RANKED)
    games = next_batch(movable.order_by("-played_at"), skip=BATCH)
    if games is None:
        return False
    totals.add(kept.pk, games)
    games.update(player=kept, in_totals=True, revision=F("revision") + 1)
    return True


def _merge_the_rest(kept: Player, joining: Player) -> None:
    players.merge(kept, joining)
    put_away_newcomers_deals(kept, joining)
    for feature in features():
        feature.merge_before_games(kept, joining)
    players.block_new_references(joining)
    players.move_devices(kept, joining)
    while shown.move_some(kept, joining):
        pass
    # Raising the revision makes a concurrent move reload its game and see the new owner.
    joining.games.update(player=kept, in_totals=False, revision=F("revision") + 1)
    for feature in features():
        feature.merge(kept, joining)
    streaks.merge(kept, joining)


def _delete_some(player: Player) -> bool:
    """Delete one batch. The features' rows go first, because other players can see them."""
    if any(feature.delete_batch(player) for feature in features()):
        return True
    for rows in (player.games.all(), player.seen_lines.all(), player.shown_deals.all()):
        if (batch := next_batch(rows)) is not None:
            batch.only("pk").delete()
            return True
    return False
