from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from django.db.models import Q

from games.core.play import export
from games.core.play.starting import player_for_new_deal
from games.core.players.identity import Caller
from games.core.store.models import Game
from games.features.challenges import services
from games.features.challenges.models import Challenge
from games.features.challenges.serializers import ResultJson, result_json
from games.features.links.models import Link
from games.features.links.redeeming import LinkFeature
from games.features.races.services import why_no_race_against


class ChallengesExport(TypedDict):
    challenges: list[dict[str, Any]]


class ChallengePreview(TypedDict):
    """`result` and `daily` describe a challenge. `game` is the id of the caller's own game in it.

    `attempt` is the caller's ranked attempt at that daily deal, which would be entered if they accepted.
    """

    result: ResultJson | None
    daily: str | None
    game: str | None
    attempt: ResultJson | None
    can_race: bool


class Challenges(LinkFeature):
    """A challenge refers to games and not to players, so merging or deleting a player needs no code here."""

    export_type, preview_type = ChallengesExport, ChallengePreview
    prunable_games = Q(answers=None, challenges=None)

    def preview(self, link: Link, viewer_id: int | None) -> ChallengePreview:
        if not (challenger := _challenger_of(link)):
            return ChallengePreview(result=None, daily=None, game=None, attempt=None, can_race=False)
        own = services.own_game(viewer_id, challenger) if viewer_id else None
        attempt = services.ranked_attempt(viewer_id, challenger) if viewer_id else None
        return ChallengePreview(
            result=result_json(challenger, viewer_id),
            daily=challenger.daily.isoformat() if challenger.daily else None,
            game=own.id if own else None,
            attempt=result_json(attempt, viewer_id) if attempt else None,
            can_race=why_no_race_against(challenger) is None,
        )

    def redeem(self, caller: Caller, link: Link) -> Game | None:
        challenger = _challenger_of(link)
        return services.accept(player_for_new_deal(caller).player_id, challenger) if challenger else None

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        answered = Challenge.objects.filter(answer__player_id=player_id)
        return {"challenges": export.values(answered, "challenger", "answer")}


def _challenger_of(link: Link) -> Game | None:
    return link.game if link.kind == "challenge" else None


FEATURE = Challenges()
