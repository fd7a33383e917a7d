"""The level map."""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.levels.catalogue import LEVELS, draw_of
from games.levels.models import LevelProgress
from games.levels.services import latest_games
from games.players.identity import Visitor, visitor
from games.store.models import Game
from games.web.routes import Route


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
    latest: dict[int | None, Game] = {}
    if who:
        for won in LevelProgress.objects.filter(player_id=who.player_id):
            best[won.level] = BestResult(
                card_moves=won.card_moves, seconds=won.seconds, assisted=won.assisted
            )
        latest = {game.level: game for game in latest_games(who.player_id, max(best, default=0) + 1)}
    return [
        LevelView(
            number=level,
            draw=draw_of(level),
            unlocked=level <= max(best, default=0) + 1,
            won=level in best,
            best=best.get(level),
            game=latest[level].id if level in latest else None,
            playing=level in latest and latest[level].playing,
        )
        for level in LEVELS
    ]


class Levels(Route):
    @extend_schema(summary="See which levels are won, open and locked", responses=LevelList)
    def get(self, request: Request) -> Response:
        return Response(LevelList(levels=level_map(visitor(request))))
