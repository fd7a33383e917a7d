"""Opening (redeeming) a link, and previewing what that would do."""

from collections.abc import Mapping
from typing import TypedDict, cast

from django.db import transaction

from games.broadcast import push
from games.links import services
from games.links.models import Kind, Link
from games.play import access, accounts, registry, saving
from games.play.statistics import stats_of
from games.players.identity import Caller
from games.players.models import Player
from games.players.services import whose_name_stays
from games.store.models import Game
from games.store.recent import recent_games


class LinkFeature(registry.Feature):
    """A feature that adds to a link's preview, or has its own kind of link."""

    preview_type: type  # a TypedDict of what `preview` returns, for the OpenAPI schema

    def preview(self, link: Link, viewer_id: int | None) -> Mapping[str, object]:
        raise NotImplementedError

    def redeem(self, caller: Caller, link: Link) -> Game | None:
        """If the link is this feature's, open it and return the game to show."""
        return None


class Preview(TypedDict):
    """For a player link, `games` and `wins` are that player's, and `merged_name` is the name after the merge."""

    kind: Kind
    name: str
    yours: bool
    games: int
    wins: int
    merged_name: str | None


def link_features() -> list[LinkFeature]:
    return [feature for feature in registry.features() if isinstance(feature, LinkFeature)]


def preview(link: Link, viewer_id: int | None) -> dict[str, object]:
    merging = link.kind == "player"
    stats = stats_of(link.player_id if merging else None)
    joining = Player.objects.filter(pk=viewer_id).first() if merging and viewer_id else None
    fields = dict(
        Preview(
            kind=cast(Kind, link.kind),
            name=link.player.name,
            yours=link.player_id == viewer_id,
            games=stats["played"],
            wins=stats["won"],
            merged_name=whose_name_stays(link.player, joining or link.player).name if merging else None,
        )
    )
    for feature in link_features():
        fields |= feature.preview(link, viewer_id)
    return fields


def redeem(caller: Caller, link: Link) -> Game | None:
    """Returns the game to show next."""
    for feature in link_features():
        if game := feature.redeem(caller, link):
            return game
    if link.kind == "player" or not link.game:
        accounts.merge(link.player_id, caller.ensure_player(link.player_id).player_id)
        if link.game_id:
            # Read the game again, since the merge may have changed it.
            return Game.objects.filter(pk=link.game_id).first()
        games = recent_games(link.player_id)
        return games.filter(version__gt=0).first() or games.first()
    who = caller.ensure_player()
    with transaction.atomic():  # if the game cannot be read, all this is rolled back
        saving.show(who.player_id, link.game)
        services.grant(link, who.player_id)
        push.recheck("device", who.device_id)  # the device's open sockets may now have more access
        return access.to_read(who, link.game.id)[0]
