"""Deals whose winning line a player has been shown."""

from typing import Any

from games.players.models import Player
from games.store.models import Game, SeenLine


def has_seen(player_id: int, deck: str, draw: int) -> bool:
    return SeenLine.objects.filter(player_id=player_id, deck=deck, draw=draw).exists()


def note(player_id: int, game: Game) -> None:
    SeenLine.objects.get_or_create(player_id=player_id, deck=game.deck, draw=game.draw)


def merge(kept: Player, joining: Player) -> None:
    lines = [SeenLine(player=kept, deck=line.deck, draw=line.draw) for line in joining.seen_lines.all()]
    SeenLine.objects.bulk_create(lines, ignore_conflicts=True)


def export(player: Player) -> list[dict[str, Any]]:
    """`deck` is null while the player is competing on it."""
    secret = set(player.games.filter(competing=True).values_list("deck", flat=True))
    return [
        {"deck": None if line.deck in secret else line.deck, "draw": line.draw}
        for line in player.seen_lines.order_by("pk")
    ]
