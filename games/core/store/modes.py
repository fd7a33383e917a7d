"""The modes' names, and the columns and JSON fields that some of them have in every game.

This is the only file below the features that names a mode. A new mode adds its name here, and keeps its data in models
of its own.
"""

from enum import StrEnum
from typing import TypedDict

from django.db import models
from django.db.models import Q
from django.utils import timezone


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


RANKED = Q(ranked=True)


def contest_has_closed() -> Q:
    """Such a game stops `competing` when it is next read."""
    return Q(ranked_until__lte=timezone.now())


class Count(StrEnum):
    """Whether a game counts in a contest, and if not, why."""

    COUNTS = "counts"
    PRACTICE = "practice"  # another game of its player counts
    CLOSED = "closed"  # it was dealt after the board had closed
    LATE = "late"  # it was played on after the board closed, and the board shows how far it had got
    NO_MOVE = "no_move"  # it ended, or the board closed, before any card move
    BOT = "bot"
    HIDDEN = "hidden"  # the operator keeps its player off the public board
    REMOVED = "removed"  # by the operator


class ModeDetails(TypedDict):
    level: int | None
    daily: str | None
    race: str | None
    ranked: bool
    late: bool
    contests: dict[str, Count]


NO_DETAILS = ModeDetails(level=None, daily=None, race=None, ranked=False, late=False, contests={})
