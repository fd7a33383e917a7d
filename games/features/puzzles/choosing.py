"""Which catalogue puzzle comes next: one that the player missed and is due, or a new one near their rating."""

import random
from datetime import timedelta

import msgspec
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.fair.themes import Theme
from games.features.puzzles import catalogue
from games.features.puzzles.answers import standing_of
from games.features.puzzles.models import Puzzle, SeenPuzzle
from games.web.db.batches import BATCH

NEAREST = 6  # the choice is among this many, so that two players do not get the same series
REST = timedelta(days=1)  # a skipped puzzle is not given again so soon, unless no other is left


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


def choose(player_id: int, theme: Theme | None) -> Puzzle | None:
    """Choose a puzzle, and note that it was given. None if all are answered and none is due. Lock the player."""
    seen = SeenPuzzle.objects.filter(player_id=player_id)
    of_theme = seen.filter(puzzle__theme=theme) if theme else seen
    now = timezone.now()
    missed = _first_puzzle(of_theme.filter(due_at__lte=now, shown_at__lte=now - REST).order_by("due_at"))
    puzzle = (
        (None if missed and _last_was_missed(seen) else missed)
        or _unanswered_near(seen, standing_of(player_id).rating, theme)
        or _first_puzzle(of_theme.filter(Q(number=0) | Q(due_at__lte=now)).order_by("shown_at"))
    )
    if puzzle:
        SeenPuzzle.objects.bulk_create(
            [SeenPuzzle(player_id=player_id, puzzle=puzzle)],
            update_conflicts=True,
            update_fields=["shown_at"],
            unique_fields=["player", "puzzle"],
        )
    return puzzle


def _first_puzzle(rows: QuerySet[SeenPuzzle]) -> Puzzle | None:
    row = rows.select_related("puzzle").first()
    return row.puzzle if row else None


def _last_was_missed(seen: QuerySet[SeenPuzzle]) -> bool:
    """Missed puzzles take turns with new ones, so that a backlog does not hold the rating still."""
    last = seen.latest("shown_at")
    return last.answered_at is not None and last.answered_at < last.shown_at


def _unanswered_near(seen: QuerySet[SeenPuzzle], rating: float, theme: Theme | None) -> Puzzle | None:
    """It reads outwards from the rating along an index, so other players' answers cost nothing."""
    taken = seen.filter(Q(number__gt=0) | Q(shown_at__gt=timezone.now() - REST), puzzle=OuterRef("pk"))
    free = Puzzle.objects.filter(catalogue=catalogue.shipped_digest()).exclude(Exists(taken))
    if theme:
        free = free.filter(theme=theme)
    near = [
        *free.filter(rating__gte=rating).order_by("rating")[:NEAREST],
        *free.filter(rating__lt=rating).order_by("-rating")[:NEAREST],
    ]
    near.sort(key=lambda puzzle: abs(puzzle.rating - rating))
    return random.choice(near[:NEAREST]) if near else None
