"""The level map."""

from typing import TypedDict

from games.core.store.models import Game
from games.core.store.standing import State, state_of
from games.features.levels.catalogue import LEVELS, draw_of
from games.features.levels.models import LevelProgress
from games.features.levels.services import latest_games
from games.features.levels.stars import STAR_MOVES, stars_for


class BestResult(TypedDict):
    card_moves: int
    seconds: int
    assisted: bool


class LevelJson(TypedDict):
    """`game` is the id of the latest game at this level, and `playing` says whether it is unfinished.

    `state` is how that game stands. `stars` is 1 for a win, 2 for an unassisted win, and 3 for an unassisted win in at
    most `star_moves` card moves.
    """

    number: int
    draw: int
    unlocked: bool
    won: bool
    stars: int
    star_moves: int
    best: BestResult | None
    game: str | None
    playing: bool
    state: State | None


class LevelList(TypedDict):
    levels: list[LevelJson]


def level_map(player_id: int | None) -> list[LevelJson]:
    best: dict[int, BestResult] = {}
    stars: dict[int, int] = {}
    latest: dict[int | None, Game] = {}
    if player_id:
        for won in LevelProgress.objects.filter(player_id=player_id):
            best[won.level] = BestResult(
                card_moves=won.card_moves, seconds=won.seconds, assisted=won.assisted
            )
            stars[won.level] = stars_for(won.level, won.assisted, won.card_moves)
        latest = {game.level: game for game in latest_games(player_id, max(best, default=0) + 1)}
    return [
        LevelJson(
            number=level,
            draw=draw_of(level),
            unlocked=level <= max(best, default=0) + 1,
            won=level in best,
            stars=stars.get(level, 0),
            star_moves=STAR_MOVES[level],
            best=best.get(level),
            game=latest[level].id if level in latest else None,
            playing=level in latest and latest[level].playing,
            state=state_of(latest[level]) if level in latest else None,
        )
        for level in LEVELS
    ]
