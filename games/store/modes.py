"""The modes' names, and the columns and JSON fields that some of them have in every game.

This is the only file below the features that names a mode. A new mode adds its name here, and keeps its data in
models of its own.
"""

from typing import TypedDict

from django.db import models
from django.db.models import Q


class ModeName(models.TextChoices):
    FREE = "free"
    LEVEL = "level"
    DAILY = "daily"
    RACE = "race"


class ModeColumns(models.Model):
    """These are in the game's own row so that a move needs no extra query."""

    level = models.PositiveSmallIntegerField(null=True)
    daily = models.DateField(null=True)
    race = models.CharField(max_length=16, default="")
    ranked = models.BooleanField(default=False)
    ranked_until = models.DateTimeField(null=True)  # when its leaderboard closes

    class Meta:
        abstract = True
        indexes = [
            models.Index(fields=["player", "daily"], name="game_by_player"),
            models.Index(
                fields=["player", "level", "-played_at"],
                condition=Q(level__isnull=False),
                name="game_by_level",
            ),
        ]


class ModeDetails(TypedDict):
    level: int | None
    daily: str | None
    race: str | None
    ranked: bool
    late: bool


NO_DETAILS = ModeDetails(level=None, daily=None, race=None, ranked=False, late=False)
