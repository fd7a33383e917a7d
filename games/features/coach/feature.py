from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, TypedDict

from games.core.play import export
from games.core.play.registry import Feature
from games.core.players.models import Player
from games.features.coach.accuracy import AccuracyJson, accuracy_of
from games.features.coach.judge import forget_old_proofs
from games.features.coach.models import Analysis
from games.web.db.batches import next_batch


class CoachProfile(TypedDict):
    accuracy: AccuracyJson


class CoachExport(TypedDict):
    analyses: list[dict[str, Any]]


class Coach(Feature):
    background_tasks = (forget_old_proofs,)
    profile_type = CoachProfile
    export_type = CoachExport

    def profile(self, player_id: int, today: date) -> Mapping[str, object]:
        return {"accuracy": accuracy_of(player_id)}

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        rows = Analysis.objects.filter(player_id=player_id)
        return {"analyses": export.values(rows, "game", "line", "accuracy", "flaws", "findings")}

    def merge_batch(self, kept: Player, joining: Player) -> bool:
        batch = next_batch(joining.analyses.all())
        return batch is not None and bool(batch.update(player=kept))

    def merge(self, kept: Player, joining: Player) -> None:
        joining.analyses.update(player=kept)


FEATURE = Coach()
