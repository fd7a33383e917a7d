"""The round in play is in the race's own row, as a `LiveRound`."""

from django.db import models

from games.features.races.models import Race


class RoundPage(models.Model):
    """A stretch of one round's log. The latest entries are still in the race's row."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="round_pages")
    round = models.PositiveSmallIntegerField()
    entries = models.TextField()


class ClockLease(models.Model):
    """The one row says which process plays the computers, and when it was last known to be running."""

    holder = models.CharField(max_length=16)
    renewed_at = models.DateTimeField()
