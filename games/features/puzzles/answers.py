"""A player's rated answers. Each stores the rating that it led to, so the latest holds the current one."""

from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.core.players.models import Player
from games.features.puzzles import ratings, returns
from games.features.puzzles.models import Puzzle, SeenPuzzle
from games.web.db.batches import BATCH


class Standing(NamedTuple):
    rating: float = ratings.FIRST_RATING
    answers: int = 0

    def after(self, puzzle_rating: float, solved: bool) -> "Standing":
        change = ratings.player_change(self.rating, self.answers, puzzle_rating, solved)
        return Standing(self.rating + change, self.answers + 1)


def answers_of(player_id: int) -> QuerySet[SeenPuzzle]:
    return SeenPuzzle.objects.filter(player_id=player_id, number__gt=0).order_by("number")


def standing_of(player_id: int) -> Standing:
    return Standing(*(answers_of(player_id).values_list("rating", "number").last() or ()))


def change_from(answer: SeenPuzzle) -> int:
    """How far this answer moved the rating, as the player sees it."""
    before = answers_of(answer.player_id).filter(number=answer.number - 1).values_list("rating", flat=True)
    return round(answer.rating) - round(before.first() or ratings.FIRST_RATING)


def record(player: Player, puzzle_id: str, solved: bool) -> tuple[SeenPuzzle, bool]:
    """Return the player's first answer, and whether it is this one. Only that is rated. Lock the player."""
    seen, _ = player.seen_puzzles.get_or_create(puzzle_id=puzzle_id)
    if seen.number:
        returns.record(seen, solved)
        return seen, False
    puzzle, standing = Puzzle.objects.select_for_update(no_key=True).get(pk=puzzle_id), standing_of(player.pk)
    seen.answered_at, seen.solved, seen.puzzle_rating = timezone.now(), solved, puzzle.rating
    seen.rating, seen.number = standing.after(puzzle.rating, solved)
    seen.due_at = seen.answered_at
    seen.save()
    returns.record(seen, solved)
    puzzle.rating += ratings.puzzle_change(puzzle.rating, puzzle.answers, standing.rating, solved)
    puzzle.answers += 1
    puzzle.save(update_fields=["rating", "answers"])
    return seen, True


def merge(kept: Player, joining: Player) -> None:
    """Keep the earlier answer to each puzzle, and work out the rating again from all of them in order.

    A player has at most one row for each puzzle in the catalogue, so this needs no batches.
    """
    if not joining.seen_puzzles.exists():
        return
    rows, now = SeenPuzzle.objects.filter(player__in=(kept, joining)), timezone.now()
    first: dict[str, SeenPuzzle] = {}
    standing = Standing()
    for row in sorted(rows, key=lambda row: (not row.number, row.answered_at or now, row.number)):
        if first.setdefault(row.puzzle_id, row) is not row:
            continue
        row.player = kept
        if row.number:
            row.rating, row.number = standing = standing.after(row.puzzle_rating, row.solved)
    rows.delete()
    SeenPuzzle.objects.bulk_create(first.values(), BATCH)
