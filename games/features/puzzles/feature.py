from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from django.utils.translation import gettext_lazy as _

from games.core.play import export
from games.core.play.registry import Feature, Tab
from games.core.players.models import Player
from games.core.store.models import Game
from games.fair.findings import Findings
from games.features.puzzles import answers, own
from games.features.puzzles.models import OwnPuzzle, SeenPuzzle
from games.web.db.batches import next_batch

SEEN_FIELDS = ("puzzle", "shown_at", "answered_at", "solved", "puzzle_rating", "rating", "misses", "due_at")


class PuzzlesExport(TypedDict):
    seen_puzzles: list[dict[str, Any]]
    own_puzzles: list[dict[str, Any]]


class Puzzles(Feature):
    tabs = (Tab("/help", "/puzzles", _("Puzzles")),)
    export_type = PuzzlesExport

    def after_analysis(self, game: Game, findings: Findings) -> None:
        own.add_blunders(game, findings)

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        """It leaves out the solutions, which stay on the server until a puzzle is tried."""
        seen, made = (
            SeenPuzzle.objects.filter(player_id=player_id),
            OwnPuzzle.objects.filter(player_id=player_id),
        )
        return {
            "seen_puzzles": export.values(seen, *SEEN_FIELDS),
            "own_puzzles": export.values(made, "id", "game", "table", "theme", "misses", "due_at"),
        }

    def merge_batch(self, kept: Player, joining: Player) -> bool:
        batch = next_batch(joining.own_puzzles.all())
        return batch is not None and bool(batch.update(player=kept))

    def merge(self, kept: Player, joining: Player) -> None:
        joining.own_puzzles.update(player=kept)
        answers.merge(kept, joining)


FEATURE = Puzzles()
