"""Which catalogue puzzle comes next: one near the player's rating that they have not seen."""

import random

import msgspec
from django.db.models import Exists, OuterRef

from games.features.puzzles import catalogue
from games.features.puzzles.ideas import Theme
from games.features.puzzles.models import Puzzle, SeenPuzzle
from games.web.db.batches import BATCH

NEAREST = 6  # the choice is among this many, so that two players do not get the same series


def store_catalogue() -> None:
    """Copy the shipped puzzles to the database, unless they are there. Ratings that players have shaped are kept."""
    entries, digest = catalogue.shipped(), catalogue.shipped_digest()
    if Puzzle.objects.filter(pk=entries[-1].id, catalogue=digest).exists():
        return
    rows = [
        Puzzle(
            id=entry.id,
            table=entry.table,
            theme=entry.theme,
            outcomes=msgspec.to_builtins(entry.outcomes),
            rating=entry.rating,
            catalogue=digest,
        )
        for entry in entries
    ]
    renewed = ["theme", "outcomes", "catalogue"]
    Puzzle.objects.bulk_create(
        rows, BATCH, update_conflicts=True, update_fields=renewed, unique_fields=["id"]
    )


def unseen_near(player_id: int, rating: float, theme: Theme | None) -> Puzzle | None:
    """It reads outwards from the rating along an index, so other players' answers cost nothing."""
    unseen = Puzzle.objects.filter(catalogue=catalogue.shipped_digest()).exclude(
        Exists(SeenPuzzle.objects.filter(player_id=player_id, puzzle=OuterRef("pk")))
    )
    if theme:
        unseen = unseen.filter(theme=theme)
    near = [
        *unseen.filter(rating__gte=rating).order_by("rating")[:NEAREST],
        *unseen.filter(rating__lt=rating).order_by("-rating")[:NEAREST],
    ]
    near.sort(key=lambda puzzle: abs(puzzle.rating - rating))
    return random.choice(near[:NEAREST]) if near else None
