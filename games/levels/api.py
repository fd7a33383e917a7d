"""The level map."""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.levels.catalogue import LEVELS, draw_of
from games.levels.models import LevelProgress
from games.players.identity import Visitor, visitor
from games.store.recent import recent_games
from games.web.routes import Route
from games.web.schema import answers


class BestResult(TypedDict):
    card_moves: int
    seconds: int
    assisted: bool


class LevelView(TypedDict):
    """`game` is the id of the latest game at this level, and `playing` says whether it is unfinished."""

    number: int
    draw: int
    unlocked: bool
    won: bool
    best: BestResult | None
    game: str | None
    playing: bool


class LevelList(TypedDict):
    levels: list[LevelView]


def level_map(who: Visitor | None) -> list[LevelView]:
    best: dict[int, BestResult] = {}
    latest: dict[int | None, tuple[str, str]] = {}
    if who:
        for won in LevelProgress.objects.filter(player_id=who.player_id):
            best[won.level] = BestResult(
                card_moves=won.card_moves, seconds=won.seconds, assisted=won.assisted
            )
        games = recent_games(who.player_id).filter(mode="level").reverse()
        latest = {level: (id, status) for level, id, status in games.values_list("level", "id", "status")}
    return [
        LevelView(
            number=level,
            draw=draw_of(level),
            unlocked=level <= max(best, default=0) + 1,
            won=level in best,
            best=best.get(level),
            game=latest[level][0] if level in latest else None,
            playing=level in latest and latest[level][1] == "playing",
        )
        for level in LEVELS
    ]


class Levels(Route):
    @extend_schema(summary="See which levels are won, open and locked", responses=answers(LevelList))
    def get(self, request: Request) -> Response:
        return Response(LevelList(levels=level_map(visitor(request))))
