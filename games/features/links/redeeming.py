"""Opening (redeeming) a link, and previewing what that would do."""

from collections.abc import Mapping
from typing import TypedDict, cast

from django.db import transaction

from games.core.play import access, accounts, registry, saving
from games.core.players.identity import Caller
from games.core.players.models import Player
from games.core.players.services import whose_name_stays
from games.core.store import streaks
from games.core.store.models import Game
from games.core.store.recent import recent_games
from games.core.store.totals import totals_of
from games.features.links import services
from games.features.links.models import Kind, Link
from games.web.broadcast import push


class LinkFeature(registry.Feature):
    """A feature that adds to a link's preview, or has its own kind of link."""

    preview_type: type  # a TypedDict of what `preview` returns, for the OpenAPI schema

    def preview(self, link: Link, viewer_id: int | None) -> Mapping[str, object]:
        raise NotImplementedError

    def redeem(self, caller: Caller, link: Link) -> Game | None:
        """If the link is this feature's, open it and return the game to show."""
        return None


class CutStreak(TypedDict):
    """Wins in a row that a merge would shorten, because the other player has lost a game since they began."""

    rules: str
    draw: int
    before: int
    after: int


class Preview(TypedDict):
    """For a player link, `games` and `wins` are that player's, and `games_here` the caller's, under all rules.

    `merged_name` is the name after the merge.
    """

    kind: Kind
    name: str
    yours: bool
    games: int
    wins: int
    games_here: int
    cut_streaks: list[CutStreak]
    merged_name: str | None


def link_features() -> list[LinkFeature]:
    return [feature for feature in registry.features() if isinstance(feature, LinkFeature)]


def preview(link: Link, viewer_id: int | None) -> dict[str, object]:
    merging = link.kind == "player"
    theirs = totals_of(link.player_id if merging else None).values()
    joining = Player.objects.filter(pk=viewer_id).first() if merging and viewer_id else None
    cut = streaks.cut_by_merge(link.player_id, joining.pk) if joining and joining != link.player else []
    fields = dict(
        Preview(
            kind=cast(Kind, link.kind),
            name=link.player.name,
            yours=link.player_id == viewer_id,
            games=sum(each.played for each in theirs),
            wins=sum(each.won for each in theirs),
            games_here=sum(each.played for each in totals_of(joining.pk if joining else None).values()),
            cut_streaks=[
                CutStreak(rules=kind.rules, draw=kind.draw, before=before, after=after)
                for kind, before, after in cut
            ],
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
