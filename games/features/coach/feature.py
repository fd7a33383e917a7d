from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, TypedDict

from games.core.play import export
from games.core.play.registry import Feature
from games.core.players.models import Player
from games.features.coach.accuracy import AccuracyJson, accuracy_of
from games.features.coach.judge import forget_old_proofs
from games.features.coach.models import Analysis, RatedGame
from games.features.coach.strength import StrengthJson, strength_of
from games.web.db.batches import next_batch


class CoachProfile(TypedDict):
    accuracy: AccuracyJson
    strength: StrengthJson | None


class CoachExport(TypedDict):
    analyses: list[dict[str, Any]]
    rated_games: list[dict[str, Any]]


class Coach(Feature):
    background_tasks = (forget_old_proofs,)
    profile_type = CoachProfile
    export_type = CoachExport

    def profile(self, player_id: int, today: date) -> Mapping[str, object]:
        return {"accuracy": accuracy_of(player_id), "strength": strength_of(player_id)}

    def win_rate(self, player_id: int) -> float | None:
        return strength["win_rate"] if (strength := strength_of(player_id)) else None

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        rows = Analysis.objects.filter(player_id=player_id)
        return {
            "analyses": export.values(rows, "game", "line", "accuracy", "flaws", "findings"),
            "rated_games": export.values(RatedGame.objects.filter(player_id=player_id), "game", "sums"),
        }

    def merge_batch(self, kept: Player, joining: Player) -> bool:
        batches = (next_batch(rows) for rows in (joining.analyses.all(), joining.rated_games.all()))
        return any(batch is not None and batch.update(player=kept) for batch in batches)

    def merge(self, kept: Player, joining: Player) -> None:
        joining.analyses.update(player=kept)
        joining.rated_games.update(player=kept)


FEATURE = Coach()
