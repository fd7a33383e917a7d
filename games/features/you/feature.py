from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from django.utils import timezone

from games.core.play import export
from games.core.play.registry import Feature
from games.core.players.models import Player
from games.core.store.models import Game
from games.features.daily.trophies import TrophyJson, trophies_of
from games.features.you import services
from games.features.you.models import Award


class YouExport(TypedDict):
    awards: list[dict[str, Any]]
    trophies: list[TrophyJson]


class You(Feature):
    background_tasks = (services.check_old_wins,)
    export_type = YouExport

    def after_win(self, game: Game) -> None:
        services.record_win(game)

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        return {
            "awards": export.values(Award.objects.filter(player_id=player_id), "name", "game", "at"),
            "trophies": [each for each in trophies_of(player_id, timezone.now().date()) if each["won"]],
        }

    def merge(self, kept: Player, joining: Player) -> None:
        joining.awards.update(player=kept)


FEATURE = You()
