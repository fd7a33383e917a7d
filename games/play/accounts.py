"""What touches all of a player's data at once: merging, renaming and deleting."""

from typing import Any

from django.db import transaction
from django.db.models import F

from games.broadcast import push
from games.daily import services as daily
from games.levels import services as levels
from games.links import services as links
from games.players import services as players
from games.races import services as races
from games.store import seen_lines, streaks


def merge(kept_id: int, joining_id: int) -> None:
    """Make two players one. Totals and the daily streak are read from the games, so they follow by themselves."""
    if kept_id == joining_id:
        return
    with transaction.atomic():
        kept, joining = players.lock(kept_id, joining_id)
        players.merge(kept, joining)
        races.merge(kept, joining)
        # The new revision makes a move that is on its way read its game again, and find the new owner.
        joining.games.update(player=kept, revision=F("revision") + 1)
        daily.merge(kept, joining)
        levels.merge(kept, joining)
        links.merge(kept, joining)
        seen_lines.merge(kept, joining)
        streaks.merge(kept, joining)
        joining.delete()


def change(player_id: int, name: str | None, preferences: dict[str, Any] | None = None) -> None:
    players.change(player_id, name, preferences)
    if name:
        daily.announce_boards_of(player_id)
        races.announce_races_of(player_id)


@transaction.atomic
def delete(player_id: int) -> None:
    [player] = players.lock(player_id)
    races.withdraw(player)
    players.recheck_sockets(player)
    for game_id in set(player.links.filter(game__isnull=False).values_list("game", flat=True)):
        push.recheck("game", game_id)
    daily.announce_boards_of(player_id)
    player.delete()
