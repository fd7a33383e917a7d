"""Deals whose winning line a player has been shown."""

from games.db.batches import next_batch
from games.players.models import Player
from games.store.models import Game, SeenLine


def has_seen(player_id: int, deck: str, draw: int) -> bool:
    return SeenLine.objects.filter(player_id=player_id, deck=deck, draw=draw).exists()


def record(player_id: int, game: Game) -> None:
    SeenLine.objects.get_or_create(player_id=player_id, deck=game.deck, draw=game.draw)


def move_some(kept: Player, joining: Player) -> bool:
    """Move one batch for a merge. Return False if none were left."""
    if (lines := next_batch(joining.seen_lines.all())) is None:
        return False
    copies = [SeenLine(player=kept, deck=line.deck, draw=line.draw) for line in lines]
    SeenLine.objects.bulk_create(copies, ignore_conflicts=True)
    lines.delete()
    return True
