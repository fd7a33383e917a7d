"""What the operator can do to a player, a result, a club or the site's invitation."""

from django.db import transaction
from django.db.models import QuerySet

from games.core.play import accounts
from games.core.players import invitation, rescues
from games.core.players import services as players
from games.core.players.models import NameKind, NameReset, Player
from games.core.players.names import are_variants, name_key, numbered
from games.core.players.resets import new_nickname
from games.features.clubs import scores
from games.features.clubs import services as clubs
from games.features.clubs.models import Club
from games.features.daily.models import Attempt, Unlisted
from games.features.daily.services import lock_open_attempts
from games.features.moderation import log
from games.features.moderation.models import Report
from games.web.errors import NotFound

NAME_IS_GONE = "That name is no longer in use. Dismiss its report, or follow the link to the present name."


def label(player: Player) -> str:
    """With the number that boards show beside a name that two players share."""
    return numbered(player.name, player.pk, 2)


@transaction.atomic
def rescue(operator_id: object, player: Player, site_url: str) -> str:
    """Return the link. No link is made without its line in the log."""
    token = rescues.create(player.pk)
    log.record(operator_id, player, player.name, "Made a rescue link")
    return f"{site_url}/link#{token}"


@transaction.atomic
def replace_invitation(operator_id: object) -> None:
    invitation.replace()
    log.record(operator_id, None, "The site", "Replaced the invitation link")


@transaction.atomic
def set_removed(attempt: Attempt, removed: bool) -> None:
    """The player keeps the game, and gets no second ranked attempt."""
    players.lock(attempt.player_id)
    lock_open_attempts(attempt.player_id)
    Attempt.objects.filter(pk=attempt.pk).update(unlisted=Unlisted.REMOVED if removed else "")
    accounts.change_listing(attempt.player_id)


def reset_reported(report: Report) -> None:
    if report.kind == NameKind.CLUB:
        reset_club_name(report.club_id, report.name)
    elif report.player_id:
        reset_name(report.player_id, report.name)
    else:
        raise NotFound(NAME_IS_GONE)


def reset_name(player_id: int, name: str) -> None:
    """Reset the name wherever the player uses it, and close the reports of it."""
    if not take_away(player_id, name):
        raise NotFound(NAME_IS_GONE)
    _close(Report.objects.filter(player=player_id).exclude(kind=NameKind.CLUB), name)
    accounts.announce_name(player_id)


@transaction.atomic
def take_away(player_id: int, name: str) -> bool:
    """Return whether the player used the name. Names in clubs that follow the nickname wait for `announce_name`."""
    [player] = players.lock(player_id)
    members = [each for each in player.memberships.order_by("club_id") if are_variants(each.name, name)]
    is_nickname = are_variants(player.name, name)
    if is_nickname:
        old, player.name, player.named_at = player.name, new_nickname(player_id, name), None
        player.save()
        _record(player_id, NameKind.NICKNAME, "", old, player.name)
    for member in members:
        if is_nickname and member.uses_nickname:
            continue
        new = f"{new_nickname(player_id, name)} {member.pk[:3]}"
        clubs.rename_member(player_id, member.club_id, member.pk, new)
        _record(player_id, NameKind.MEMBER, member.club_id, member.name, new)
    return is_nickname or bool(members)


@transaction.atomic
def reset_club_name(club_id: str, name: str) -> None:
    """The club's owner is told."""
    owner_id = Club.objects.filter(pk=club_id).values_list("owner__player", flat=True).first()
    owner = players.lock_existing(owner_id or 0).get(owner_id or 0)
    club = clubs.lock_club(club_id)
    if not (owner and club and are_variants(club.name, name)):
        raise NotFound(NAME_IS_GONE)
    new = f"{new_nickname(owner.pk, name)} Club"
    Club.objects.filter(pk=club_id).update(name=new)
    _record(owner.pk, NameKind.CLUB, club_id, club.name, new)
    _close(Report.objects.filter(kind=NameKind.CLUB, club_id=club_id), name)
    scores.announce(club_id)


def _close(reports: QuerySet[Report], name: str) -> None:
    reports.filter(pk__in=[each.pk for each in reports if are_variants(each.name, name)]).delete()


def _record(player_id: int, kind: NameKind, club_id: str, old: str, new: str) -> None:
    NameReset.objects.create(
        player_id=player_id, kind=kind, club_id=club_id, old_name=old, old_key=name_key(old), new_name=new
    )
