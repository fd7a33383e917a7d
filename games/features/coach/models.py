from django.db import models
from django.utils import timezone

from games.core.players.models import Player
from games.core.store.models import Game


class Proof(models.Model):
    """What the solver proved about one of a game's tables. It is a cache, and may be dropped."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="proofs")
    table = models.TextField()
    winning_line = models.TextField()  # empty when the table is lost
    homeward_line = models.TextField(
        default=""
    )  # for a lost table, the way to the most cards home, if asked for
    found_at = models.DateTimeField(default=timezone.now, db_index=True)


class Analysis(models.Model):
    """The fair player's grades for a game's line. It is replaced when the line changes."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="analysis")
    # The game's owner and time are repeated here, so that statistics read one short range of an index.
    player = models.ForeignKey(Player, models.CASCADE, related_name="analyses", db_index=False)
    played_at = models.DateTimeField()
    line = models.TextField()
    method = models.PositiveSmallIntegerField()
    findings = models.JSONField()
    # These four are set only from a game that was played to its end without the coach.
    accuracy = models.FloatField(null=True)
    won = models.BooleanField(default=False)
    flaws = models.JSONField(default=list)
    losses = models.JSONField(default=list)  # the chance that each of the flaws cost

    class Meta:
        indexes = [models.Index(fields=["player", "-played_at"], name="analysis_by_player")]


class RatedGame(models.Model):
    """What the choices in a finished game say about its player's strength."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="rated")
    player = models.ForeignKey(Player, models.CASCADE, related_name="rated_games", db_index=False)
    played_at = models.DateTimeField()
    version = models.PositiveIntegerField()  # the game's, when it was rated
    method = models.PositiveSmallIntegerField()
    sums = models.JSONField(null=True)  # null until the solver has answered
    claimed_at = models.DateTimeField(null=True)  # while a request is rating it

    class Meta:
        indexes = [models.Index(fields=["player", "-played_at"], name="rated_game_by_player")]
