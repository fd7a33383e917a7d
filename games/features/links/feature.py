from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

from django.db.models import Q

from games.core.play import export
from games.core.play.registry import Feature
from games.core.players.models import Player
from games.features.links import accounts, services
from games.features.links.models import Grant, Link
from games.features.links.serializers import LinkJson, link_json


class LinksExport(TypedDict):
    links: list[LinkJson]
    guest_of: list[dict[str, Any]]


class Links(Feature):
    export_type = LinksExport
    actions = {"link": services.why_no_link}

    def guest_access(self, player_id: int, game_id: str) -> Literal["play", "watch"] | None:
        return services.granted(player_id, game_id)

    def shared_games(self, player_id: int) -> Q:
        return Q(pk__in=Grant.objects.filter(player_id=player_id).values("link__game"))

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        links = Link.objects.filter(player_id=player_id).select_related("game").order_by("-created_at")
        return {
            "links": map(link_json, export.each(links)),
            "guest_of": export.values(Grant.objects.filter(player_id=player_id), "link__kind", "link__game"),
        }

    def merge_batch(self, kept: Player, joining: Player) -> bool:
        return accounts.move_old_links(kept, joining)

    def merge(self, kept: Player, joining: Player) -> None:
        accounts.merge(kept, joining)

    def delete_batch(self, player: Player) -> bool:
        return accounts.delete_some(player)


FEATURE = Links()
