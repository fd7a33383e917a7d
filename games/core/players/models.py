from typing import Any

from django.db import models
from django.utils import timezone

from games.core.players.names import CODE_POINTS_EACH, LONGEST_KEY, LONGEST_NAME, name_key
from games.web.ids import new_id


class Player(models.Model):
    name = models.CharField(max_length=LONGEST_NAME * CODE_POINTS_EACH)
    name_key = models.CharField(max_length=LONGEST_KEY, default="", db_index=True)
    named_at = models.DateTimeField(null=True)  # null while the name is the generated one
    bot = models.BooleanField(default=False)  # it has declared itself one
    hidden = models.BooleanField(default=False)  # from public boards, by the operator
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

    def save(self, **options: Any) -> None:
        self.name_key = name_key(self.name)
        super().save(**options)


class Device(models.Model):
    """One browser's session, or one program's token."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    key_digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    label = models.CharField(max_length=40)
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)


class NameKind(models.TextChoices):
    NICKNAME = "nickname", "Nickname"
    MEMBER = "member", "Name in a club"
    CLUB = "club", "Club's name"


class NameReset(models.Model):
    """A name that the operator took away. For a club's name, `player` is who owned the club then."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="name_resets")
    kind = models.CharField(max_length=8, choices=NameKind)
    club_id = models.CharField(max_length=16, default="", db_index=True)  # empty for a nickname
    old_name = models.TextField()
    old_key = models.CharField(max_length=LONGEST_KEY, db_index=True)
    new_name = models.TextField()
    told = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)


class SiteInvitation(models.Model):
    """The one row has the token of a private site's invitation link. It is stored as it is, to be shown again."""

    token = models.CharField(max_length=24)


class Rescue(models.Model):
    """A link that the operator made for a player who lost their cookie. It works once."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="rescues")
    token_digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()  # revoking it brings this forward
    used_at = models.DateTimeField(null=True)
    used_on = models.CharField(max_length=40, default="")  # the device's label

    class Meta:
        verbose_name = "rescue link"

    @property
    def works(self) -> bool:
        return not self.used_at and self.expires_at > timezone.now()


class RescueNotice(models.Model):
    """A device that has yet to be told. Each has its own, so that whoever used the link cannot hush the others."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    rescue = models.ForeignKey(Rescue, models.CASCADE, related_name="notices")
    device = models.ForeignKey(Device, models.CASCADE, related_name="rescue_notices")
