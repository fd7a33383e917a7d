from django.db import models
from django.utils import timezone

from games.db.ids import new_id


class Player(models.Model):
    name = models.CharField(max_length=24)
    named_at = models.DateTimeField(null=True)  # null while the name is the generated one
    preferences = models.JSONField(default=dict)  # only those that the player chose
    preferences_at = models.DateTimeField(default=timezone.now)
    merged_at = models.DateTimeField(null=True)  # when another player was last merged into this one
    created_at = models.DateTimeField(default=timezone.now)
    exporting_until = models.DateTimeField(null=True)
    # One of these is set while the player's rows are being moved or removed, a batch at a time.
    merging_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    deleting = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=models.Q(deleting=True), name="player_deleting")]


class Device(models.Model):
    """One browser's session."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    key_digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    label = models.CharField(max_length=40)
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
