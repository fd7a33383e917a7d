from typing import Literal

from django.db import models
from django.utils import timezone

from games.core.players.models import Player
from games.core.store.models import Game
from games.web.ids import new_id

Kind = Literal["game", "watch", "player", "challenge"]


class Link(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    token_digest = models.CharField(max_length=64, unique=True)
    kind = models.CharField(max_length=9)
    player = models.ForeignKey(Player, models.CASCADE, related_name="links")
    # For a player link, this is the game to show once it is opened.
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="links")
    recovery = models.BooleanField(default=False)  # a player link that is saved in case every device is lost
    created_at = models.DateTimeField(default=timezone.now)

    # Its latest code: see `codes.py`. Using it erases `code_digest`, and gives a second token.
    code_digest = models.CharField(max_length=64, null=True, blank=True, unique=True)
    code_expires_at = models.DateTimeField(null=True)
    code_used_at = models.DateTimeField(null=True)
    code_token_digest = models.CharField(max_length=64, null=True, blank=True, unique=True)


class Grant(models.Model):
    """A guest's access to one game. It is deleted when its link is revoked."""

    link = models.ForeignKey(Link, models.CASCADE, related_name="grants")
    player = models.ForeignKey(Player, models.CASCADE, related_name="grants", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "link"], name="one_grant_per_link")]
