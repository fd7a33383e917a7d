"""The level map."""

from typing import TypedDict

from games.core.store.models import Game
from games.core.store.standing import State, state_of
from games.features.levels.catalogue import LEVELS, draw_of
from games.features.levels.models import LevelProgress
from games.features.levels.services import latest_games


class BestResult(TypedDict):
    card_moves: int
    seconds: int
    assisted: bool


class LevelJson(TypedDict):
    """`game` is the id of the latest game at this level, and `playing` says whether it is unfinished.

    `state` is how that game stands.
    """

    number: int
    draw: int
    unlocked: bool
    won: bool
    best: BestResult | None
    game: str | None
    playing: bool
    state: State | None


class LevelList(TypedDict):
    levels: list[LevelJson]


def level_map(player_id: int | None) -> list[LevelJson]:
    best: dict[int, BestResult] = {}
    latest: dict[int | None, Game] = {}
    if player_id:
        for won in LevelProgress.objects.filter(player_id=player_id):
            best[won.level] = BestResult(
                card_moves=won.card_moves, seconds=won.seconds, assisted=won.assisted
            )
        latest = {game.level: game for game in latest_games(player_id, max(best, default=0) + 1)}
    return [
        LevelJson(
            number=level,
            draw=draw_of(level),
            unlocked=level <= max(best, default=0) + 1,
            won=level in best,
            best=best.get(level),
            game=latest[level].id if level in latest else None,
            playing=level in latest and latest[level].playing,
            state=state_of(latest[level]) if level in latest else None,
        )
        for level in LEVELS
    ]
