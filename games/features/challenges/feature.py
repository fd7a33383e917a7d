from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from django.utils.translation import gettext_lazy as _

from games.core.play import export
from games.core.play.registry import Access, Feature
from games.core.store.models import Game
from games.features.challenges.models import Challenge
from games.features.links.services import why_no_link
from games.web.errors import Message

FINISH_FIRST = _("Finish the game, and any race that it is in, before you challenge a friend.")


class ChallengesExport(TypedDict):
    challenges: list[dict[str, Any]]


def why_no_challenge(game: Game, access: Access) -> Message | None:
    return FINISH_FIRST if access == "own" and (game.playing or game.competing) else why_no_link(game, access)


class Challenges(Feature):
    """A challenge refers to games and not to players, so merging or deleting a player needs no code here."""

    export_type = ChallengesExport
    actions = {"challenge": why_no_challenge}

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        answered = Challenge.objects.filter(answer__player_id=player_id)
        return {"challenges": export.values(answered, "challenger", "answer")}


FEATURE = Challenges()
