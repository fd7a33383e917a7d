"""Making and closing reports."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.api import limits
from games.clubs.models import Club, Member
from games.errors import NotFound
from games.moderation.models import Report
from games.players.identity import Caller
from games.players.models import Player
from games.players.names import name_key
from games.players.services import called


def report(caller: Caller, shown: str) -> None:
    """Reporting a name again changes nothing."""
    limits.REPORTS.count_use(caller.address)
    name = next(_names_like(shown, caller.player_id or 0), None)
    if name is None:
        raise NotFound(_("Nobody has that name any more."))
    reporter = caller.ensure_player().player_id
    Report.objects.get_or_create(reporter_id=reporter, name_key=name_key(name), defaults={"name": name})


def _names_like(shown: str, viewer_id: int) -> Iterator[str]:
    """A nickname, or a name that the viewer sees in one of their clubs."""
    yield from (player.name for player in called(shown))
    for rows in (
        Club.objects.filter(members__player=viewer_id),
        Member.objects.filter(club__members__player=viewer_id),
    ):
        yield from (name for name in rows.values_list("name", flat=True) if name_key(name) == name_key(shown))


def close_unused() -> None:
    """Delete each report of a name that its reporter can no longer see."""
    of_no_player = Report.objects.exclude(
        name_key__in=Player.objects.filter(deleting=False).values("name_key")
    )
    for each in of_no_player:
        if next(_names_like(each.name, each.reporter_id), None) is None:
            each.delete()
