import msgspec
from django.db import models
from django.utils import timezone

from games.core.players.models import Player
from games.core.store.models import Game
from games.features.puzzles.solution import OWN_GAP, Outcome, Reviewed, Solution
from games.web.ids import new_id


class PuzzleColumns(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    table = models.TextField()  # with the face-down cards sorted
    theme = models.CharField(max_length=16)
    outcomes = models.JSONField()
    rating = models.FloatField()

    class Meta:
        abstract = True

    @property
    def solution(self) -> Solution:
        return Solution(msgspec.convert(self.outcomes, list[Outcome]))


class Puzzle(PuzzleColumns):
    """A puzzle from the catalogue. It stays if a later catalogue drops it, so that its address keeps working."""

    catalogue = models.CharField(max_length=64)  # the digest of the last catalogue that held it
    answers = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["rating"], name="puzzle_by_rating"),
            models.Index(fields=["theme", "rating"], name="puzzle_by_theme"),
        ]


class SeenPuzzle(models.Model):
    """A catalogue puzzle that a player was given or has answered. The rating fields are the first answer's."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="seen_puzzles", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="+", db_index=False)
    shown_at = models.DateTimeField(default=timezone.now)  # when it was last given
    misses = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(null=True)  # null unless it was missed, and has not been solved since
    answered_at = models.DateTimeField(null=True)
    solved = models.BooleanField(default=False)
    number = models.PositiveIntegerField(default=0)  # among the player's answers, from 1
    puzzle_rating = models.FloatField(default=0)  # before the answer
    rating = models.FloatField(default=0)  # the player's, after it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_sight_of_a_puzzle")]
        indexes = [
            models.Index(fields=["player", "number"], name="answers_in_order"),
            models.Index(fields=["player", "due_at"], name="missed_puzzles_due"),
        ]


class OwnPuzzle(PuzzleColumns):
    """A blunder from one of the player's games. Its rating is the player's own at the time, and never changes."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="own_puzzles", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="own_puzzles")
    misses = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(null=True, default=timezone.now)  # null once it is solved
    reviewed = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["player", "due_at"], name="own_puzzles_due")]

    @property
    def solution(self) -> Solution:
        reviewed = msgspec.convert(self.reviewed, Reviewed) if self.reviewed else None
        return Solution(super().solution.outcomes, OWN_GAP, reviewed)
