"""A puzzle that was missed comes back, after longer and longer gaps, until it is solved."""

from datetime import timedelta

from django.utils import timezone

from games.features.puzzles.models import OwnPuzzle, SeenPuzzle

# The days after each miss. The last gap repeats.
OWN_DAYS = (1, 3, 7, 14, 30)
CATALOGUE_DAYS = (3, 7, 14, 30)


def record(row: OwnPuzzle | SeenPuzzle, solved: bool) -> bool:
    """Return whether the puzzle was due. If not, the answer changes nothing, since it may just have been shown."""
    now = timezone.now()
    if not row.due_at or row.due_at > now:
        return False
    days = OWN_DAYS if isinstance(row, OwnPuzzle) else CATALOGUE_DAYS
    row.due_at = None if solved else now + timedelta(days=days[min(row.misses, len(days) - 1)])
    row.misses += not solved
    row.save(update_fields=["due_at", "misses"])
    return True
