"""Starting, joining, running and leaving a club."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.players import names
from games.core.players import services as players
from games.core.players.identity import Caller
from games.core.players.models import Player
from games.core.players.resets import refuse_barred
from games.core.store.models import Status
from games.features.clubs import champions, scores
from games.features.clubs.errors import ClubFull, NameTaken, TooManyClubs
from games.features.clubs.models import Club, Invitation, Member
from games.features.clubs.points import open_months
from games.features.daily.calendar import month_of
from games.features.daily.models import Attempt
from games.features.links.services import digest_of
from games.web.broadcast import push
from games.web.errors import Forbidden, NotFound
from games.web.ids import TOKEN_LENGTH, random_text
from games.web.limits import rates

MOST_MEMBERS, MOST_CLUBS = 200, 20


def membership(player_id: int | None, club_id: str) -> Member:
    """To anyone but a member, a club does not exist."""
    found = Member.objects.filter(player_id=player_id or 0, club_id=club_id).select_related("club").first()
    if not found:
        raise NotFound(_("You are not in this club."))
    return found


@contextmanager
def locked(player_id: int | None, club_id: str) -> Iterator[Member]:
    """Yield the player's membership, with its club locked. Open pages hear of the change."""
    with transaction.atomic():
        lock_club(club_id)
        yield membership(player_id, club_id)
        scores.announce(club_id)


def lock_club(club_id: str) -> Club | None:
    return Club.objects.select_for_update(no_key=True).filter(pk=club_id).first()


def create(caller: Caller, name: str, member_name: str | None, today: date) -> tuple[Member, str]:
    """Return the owner, and the token of the first link. `today` is the owner's local date."""
    player_id = caller.ensure_player().player_id
    rates.count_new_link(*caller.requester)
    with transaction.atomic():
        [player] = players.lock(player_id)
        refuse_barred(name, player_id)
        month = min(open_months(), key=lambda month: abs(month - month_of(today)))
        club = Club.objects.create(name=name, first_month=month)
        club.owner = owner = _add(club, player, member_name)
        club.save()
        token = _new_token(owner)
    return owner, token


def invited_to(token: str) -> Club:
    found = Invitation.objects.filter(pk=digest_of(token)).exclude(member__player__deleting=True)
    if invitation := found.select_related("club").first():
        return invitation.club
    raise NotFound(
        _(
            "This link was replaced or not copied whole, or whoever made it has left the club. Ask for a new one."
        )
    )


def join(caller: Caller, token: str, name: str | None) -> Member:
    """Joining again changes nothing."""
    club_id = invited_to(token).pk  # an unknown link creates no player
    player_id = caller.ensure_player().player_id
    with transaction.atomic():
        [player] = players.lock(player_id)
        lock_club(club_id)
        club = invited_to(token)
        if member := club.members.filter(player=player).first():
            return member
        if club.members.count() >= MOST_MEMBERS:
            raise ClubFull
        return _add(club, player, name)


def _add(club: Club, player: Player, name: str | None) -> Member:
    if player.memberships.count() >= MOST_CLUBS:
        raise TooManyClubs
    member = Member(club=club, player=player)
    _name(member, player, name)
    scores.renew(player.pk, open_months())
    return member


def _name(member: Member, player: Player, chosen: str | None) -> None:
    """A chosen name must be free. A nickname that is taken gets a number."""
    if chosen:
        refuse_barred(chosen, player.pk)
    others = Member.objects.filter(club_id=member.club_id).exclude(pk=member.pk)
    taken = set(map(names.name_key, others.values_list("name", flat=True)))
    if chosen and names.name_key(chosen) in taken:
        raise NameTaken
    member.name = chosen or free_name(player, taken)
    member.uses_nickname = chosen in (None, player.name)
    member.save()


def free_name(player: Player, taken: set[str]) -> str:
    candidates = (f"{player.name} {number}" if number > 1 else player.name for number in count(1))
    return next(name for name in candidates if names.name_key(name) not in taken)


def follow_nickname(player_id: int) -> None:
    following = Member.objects.filter(player_id=player_id, uses_nickname=True)
    for club_id in following.order_by("club_id").values_list("club", flat=True):
        with transaction.atomic():
            lock_club(club_id)
            for member in following.filter(club_id=club_id).select_related("player"):
                _name(member, member.player, None)
            scores.announce(club_id)


def rename_member(player_id: int | None, club_id: str, member_id: str, name: str) -> Member:
    with locked(player_id, club_id) as own:
        if _member(own.club, member_id) != own:
            raise Forbidden(_("You can change only your own name."))
        _name(own, own.player, name)
    return own


def change(player_id: int | None, club_id: str, name: str | None, owner_id: str | None) -> Member:
    with locked(player_id, club_id) as own:
        club = own.club
        _require_owner(own)
        if name:
            refuse_barred(name, own.player_id, club_id)
        club.name = name or club.name
        club.owner = _member(club, owner_id) if owner_id else own
        club.save()
    return own


def invite(caller: Caller, club_id: str, replace: bool) -> str:
    """Any member makes a link. The owner may also end all earlier ones."""
    with locked(caller.player_id, club_id) as own:
        rates.count_new_link(*caller.requester)
        if replace:
            _require_owner(own)
            own.club.invitations.all().delete()
        return _new_token(own)


def _new_token(maker: Member) -> str:
    token = random_text(TOKEN_LENGTH)
    Invitation.objects.create(club_id=maker.club_id, member=maker, token_digest=digest_of(token))
    return token


def remove(player_id: int | None, club_id: str, member_id: str) -> None:
    with locked(player_id, club_id) as own:
        member = _member(own.club, member_id)
        if member != own:
            _require_owner(own)
        take_out(own.club, member)


def take_out(club: Club, member: Member) -> None:
    """The club must be locked. The oldest member succeeds an owner, and the last one to leave deletes the club."""
    # This waits for a move of theirs that is storing a score, so that the score is deleted too.
    list(Member.objects.filter(pk=member.pk).select_for_update().values("pk"))
    champions.before_leaving(member)
    club.invitations.filter(member=None).delete()
    heir = club.members.exclude(pk=member.pk).order_by("joined_at", "id").first()
    if club.owner_id == member.pk:
        Club.objects.filter(pk=club.pk).update(owner=heir)
    players.recheck_sockets(member.player)
    unfinished = Attempt.objects.filter(player_id=member.player_id, game__status=Status.PLAYING)
    for game_id in unfinished.values_list("game", flat=True):
        push.recheck("game", game_id)  # the other members may be watching it
    scores.announce(club.pk)
    (member if heir else club).delete()


def _member(club: Club, member_id: str) -> Member:
    if member := club.members.filter(pk=member_id).first():
        return member
    raise NotFound(_("That member is no longer in the club."))


def _require_owner(member: Member) -> None:
    if member.club.owner_id != member.pk:
        raise Forbidden(_("Only the club's owner can do that."))
