from datetime import date

from django.db import models
from django.utils import timezone

from games.core.players.models import Player
from games.core.players.names import CODE_POINTS_EACH
from games.features.races.models import Race
from games.web.ids import new_id

LONGEST_NAME = 40


class Club(models.Model):
    """Lock it after its players and their games, and before its members."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    name = models.CharField(max_length=LONGEST_NAME * CODE_POINTS_EACH)
    owner = models.ForeignKey("Member", models.SET_NULL, null=True, related_name="+")
    race = models.ForeignKey(Race, models.SET_NULL, null=True, related_name="+")  # the latest
    first_month = models.DateField()  # in which it was started, by its founder's calendar
    # Earlier months ended when points were an average. Their scores never change, so that their titles stand.
    summed_from = models.DateField(default=date.min)


class Member(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=LONGEST_NAME * CODE_POINTS_EACH)
    uses_nickname = models.BooleanField()  # if so, the name changes with the player's
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "club member"
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership")]


class Invitation(models.Model):
    """A link to join a club. It ends when the member who made it leaves."""

    token_digest = models.CharField(primary_key=True, max_length=64)
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    # Null if the maker is not known. Such a link ends when any member leaves.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="invitations")


class MonthScore(models.Model):
    """A member's ranked attempts in one month, so that standings read one row for each member and not thirty."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="scores", db_index=False)
    month = models.DateField()
    points = models.FloatField()
    played = models.PositiveSmallIntegerField()
    won = models.PositiveSmallIntegerField()
    decided = models.BooleanField(default=False)  # the month's stored champions take this score into account

    class Meta:
        indexes = [
            models.Index(
                fields=["member", "month"], condition=models.Q(decided=False), name="score_undecided"
            )
        ]
        constraints = [models.UniqueConstraint(fields=["member", "month"], name="one_score_a_month")]


class Champion(models.Model):
    """A winner of a month that has ended. Ties have a row each."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="champions")
    month = models.DateField()
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="titles")
    points = models.FloatField()
