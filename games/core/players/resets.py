"""Keeps a name that the operator has reset from coming back."""

from django.db.models import Q
from django.utils.translation import gettext as _

from games.core.players.models import NameKind, NameReset
from games.core.players.names import are_variants, nickname
from games.web.errors import Invalid


def is_barred(name: str, *player_ids: int, club_id: str | None = None) -> bool:
    """A player's reset name is barred for every use. With `club_id`, so are that club's, whoever owns it now."""
    whose = Q(player__in=player_ids)
    if club_id:
        whose |= Q(kind=NameKind.CLUB, club_id=club_id)
    return any(
        are_variants(name, old) for old in NameReset.objects.filter(whose).values_list("old_name", flat=True)
    )


def refuse_barred(name: str, player_id: int, club_id: str | None = None) -> None:
    if is_barred(name, player_id, club_id=club_id):
        text = _(
            "The site’s operator reset “%(name)s” or a name very like it. Please choose a different one."
        )
        raise Invalid(text % {"name": name})


def new_nickname(player_id: int, old_name: str) -> str:
    while True:
        name = nickname()
        if not are_variants(name, old_name) and not is_barred(name, player_id):
            return name
