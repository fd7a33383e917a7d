from typing import Literal

from django.db import models
from django.utils import timezone

from games.players.models import Player
from games.store.models import Game
from games.web.ids import new_id

Kind = Literal["game", "watch", "player", "challenge"]


class Link(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    token_digest = models.CharField(max_length=64, unique=True)
    kind = models.CharField(max_length=9)
    player = models.ForeignKey(Player, models.CASCADE, related_name="links")
    game = models.ForeignKey(
        Game, models.CASCADE, null=True, related_name="links"
    )  # a player link opens on it
    recovery = models.BooleanField(default=False)  # a player link that is kept against losing every device
    created_at = models.DateTimeField(default=timezone.now)


class Grant(models.Model):
    """A guest's access to one game. It ends with the link that gave it."""

    link = models.ForeignKey(Link, models.CASCADE, related_name="grants")
    player = models.ForeignKey(Player, models.CASCADE, related_name="grants", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "link"], name="one_grant_per_link")]


class Challenge(models.Model):
    """Ties a friend's game to the one whose challenge link they opened."""

    challenger = models.ForeignKey(Game, models.CASCADE, related_name="answers", db_index=False)
    answer = models.ForeignKey(Game, models.CASCADE, related_name="challenges")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenger", "answer"], name="one_tie_per_pair")]
