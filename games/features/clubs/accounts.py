"""What a merge or a deletion does to a player's memberships."""

from django.db.models import Min

from games.core.players.models import Player
from games.features.clubs import scores
from games.features.clubs.models import Club, Member, MonthScore
from games.features.clubs.services import follow_nickname, lock_club, take_out
from games.features.daily.calendar import month_of
from games.features.daily.models import Attempt


def merge(kept: Player, joining: Player) -> None:
    """In a club that both are in, the older membership stays. A merge may leave a player in more than 20 clubs."""
    both = Member.objects.filter(player__in=(kept, joining))
    for club in Club.objects.filter(pk__in=both.values("club")).select_for_update(no_key=True).order_by("pk"):
        older, *newer = both.filter(club=club).order_by("joined_at", "id")
        for member in newer:
            member.titles.update(member=older)
            _keep_better_averages(club, older, member)
            member.invitations.update(member=older)
            Club.objects.filter(pk=club.pk, owner=member).update(owner=older)
            member.delete()
    joining.memberships.update(player=kept)
    follow_nickname(kept.pk)
    renew_scores(kept.pk)


def _keep_better_averages(club: Club, staying: Member, going: Member) -> None:
    """These months are not worked out again, so a title's score must move with it."""
    for score in going.scores.filter(month__lt=club.summed_from):
        own = staying.scores.filter(month=score.month)
        if not own.filter(points__gte=score.points).exists():
            own.delete()
            going.scores.filter(pk=score.pk).update(member=staying)


def renew_scores(player_id: int) -> None:
    """Attempts may have been gained or dropped, in any month since each membership began."""
    members = Member.objects.filter(player_id=player_id)
    firsts = dict(members.annotate(first=Min("scores__month")).values_list("id", "first"))
    if firsts:
        attempts = Attempt.objects.filter(player_id=player_id, date__gte=min(firsts.values()))
        scores.renew(player_id, set(map(month_of, attempts.values_list("date", flat=True))))
    for member_id, first in firsts.items():
        MonthScore.objects.filter(member_id=member_id, month__lt=first).delete()


def leave_one(player: Player) -> bool:
    """Return whether the player was in a club."""
    member = player.memberships.first()
    if member and (club := lock_club(member.club_id)) and club.members.filter(pk=member.pk).exists():
        take_out(club, member)
    return bool(member)
