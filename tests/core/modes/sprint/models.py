from django.db import models

from games.core.players.models import Player


class SprintBest(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, related_name="sprint_best")
    home = models.PositiveSmallIntegerField(default=0)
