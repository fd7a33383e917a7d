"""What the operator can do to a player, a result or a club."""

from django.db import transaction

from games.clubs import scores
from games.clubs import services as clubs
from games.clubs.models import Club, Member
from games.daily.models import Attempt, Unlisted
from games.moderation.reports import close_unused
from games.play import accounts
from games.players import services as players
from games.players.models import Player
from games.players.names import nickname, numbered


def label(player: Player) -> str:
    """With the number that boards show beside a name that two players share."""
    return numbered(player.name, player.pk, 2)


def reset_nickname(player: Player) -> str:
    name = nickname()
    accounts.change(player.pk, name)
    close_unused()
    return name


@transaction.atomic
def set_removed(attempt: Attempt, removed: bool) -> None:
    """The player keeps the game, and gets no second ranked attempt."""
    players.lock(attempt.player_id)
    Attempt.objects.filter(pk=attempt.pk).update(unlisted=Unlisted.REMOVED if removed else "")
    accounts.change_listing(attempt.player_id)


def reset_club_name(club: Club) -> None:
    Club.objects.filter(pk=club.pk).update(name=f"{nickname()} Club")
    scores.announce(club.pk)
    close_unused()


def reset_member_name(member: Member) -> None:
    clubs.rename_member(member.player_id, member.club_id, member.pk, f"{nickname()} {member.pk[:3]}")
    close_unused()
