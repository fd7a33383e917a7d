"""Puzzles from a player's own blunders. They are private, and come back until they are solved."""

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core.play import secrecy
from games.core.players import services as players
from games.core.store.models import Game
from games.fair.findings import Findings
from games.features.puzzles.answers import standing_of
from games.features.puzzles.blunders import Draft, drafts_from
from games.features.puzzles.models import OwnPuzzle


def add_blunders(game: Game, findings: Findings) -> None:
    drafts = [draft for _, draft in drafts_from(game, findings) if isinstance(draft, Draft)]
    if not drafts:
        return
    with transaction.atomic():
        [player] = players.lock(game.player_id)
        for table, theme, solution in drafts:
            if not player.own_puzzles.filter(table=table.text()).exists():
                player.own_puzzles.create(
                    game=game,
                    table=table.text(),
                    theme=theme,
                    outcomes=msgspec.to_builtins(solution.outcomes),
                    reviewed=msgspec.to_builtins(solution.reviewed),
                    rating=standing_of(player.pk).rating,
                )


def allowed(player_id: int) -> QuerySet[OwnPuzzle]:
    """A puzzle is held back for as long as anyone may be competing on its deal."""
    return OwnPuzzle.objects.filter(player_id=player_id).exclude(secrecy.contested_games(player_id, "game__"))


def unsolved(player_id: int) -> QuerySet[OwnPuzzle]:
    return allowed(player_id).filter(due_at__isnull=False).order_by("due_at")


def due(player_id: int) -> QuerySet[OwnPuzzle]:
    return unsolved(player_id).filter(due_at__lte=timezone.now())
