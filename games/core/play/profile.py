"""What `GET /me` says about a player."""

from datetime import date
from typing import TypedDict

from django.utils.translation import gettext as _

from games.core.play import registry
from games.core.play.statistics import Stats, stats_of
from games.core.players.identity import Visitor
from games.core.players.models import Player
from games.core.players.preferences import Preferences, with_defaults


class Profile(TypedDict):
    """`named` is false while `name` is the generated one. A `hidden` player is kept off public boards."""

    name: str
    named: bool
    bot: bool
    hidden: bool
    stats: Stats
    preferences: Preferences


def player_of(who: Visitor | None) -> Player | None:
    return Player.objects.filter(pk=who.player_id).first() if who else None


def profile_of(player: Player | None, today: date) -> dict[str, object]:
    profile = Profile(
        name=player.name if player else _("Newcomer"),
        named=bool(player and player.named_at),
        bot=bool(player and player.bot),
        hidden=bool(player and player.hidden),
        stats=stats_of(player.pk if player else None),
        preferences=with_defaults(player.preferences if player else {}),
    )
    fields = dict(profile)
    for feature in registry.features():
        fields |= feature.profile(player.pk if player else 0, today)
    return fields
