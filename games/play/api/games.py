"""Starting, listing, reading and playing games."""

from typing import Any, TypedDict
from urllib.parse import urlencode

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.levels.catalogue import LEVELS
from games.play import access, changes, listing, starting
from games.play.verdicts import RivalList, rivals_of
from games.players.identity import visitor
from games.players.retry import retry_if_player_gone
from games.rules.history import ENTRIES
from games.store import log
from games.store.view import GameView, game_view
from games.web.errors import Forbidden, Invalid
from games.web.fields import Body, Flag, Many, Number, OneOf, Text, Whole, query_flag
from games.web.routes import Route

MOST_MOVES = 500
LARGEST_NUMBER = 2**53 - 1  # what JavaScript can count to
COURSE_SAMPLES = 12


class NewGame(Body):
    """Give at most one of `seed`, `level`, `daily` and `retry`. With none, the deal is a fresh one."""

    draw = Whole(
        min_value=1, max_value=3, required=False, help_text="For a fresh deal or a seed; 3 if left out"
    )
    winnable = Flag(required=False, help_text="false for any fresh deal, as in the casino")
    seed = Text(
        required=False, allow_blank=True, max_length=1000, help_text="1 to 64 characters, once tidied"
    )
    level = Whole(min_value=LEVELS[0], max_value=LEVELS[-1], required=False)
    resume = Flag(required=False, help_text="With `level`: answer with its unfinished game, if there is one")
    daily = Text(required=False, help_text="The player's local date, like 2027-01-05")
    retry = Text(required=False, help_text="The id of a game whose deal to play again")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kinds = [kind for kind in ("seed", "level", "daily", "retry") if kind in attrs]
        if len(kinds) > 1:
            raise Invalid(_("Give only one of seed, level, daily and retry."))
        if kinds and attrs.get("winnable"):
            raise Invalid(_("winnable is a choice for a fresh deal only."))
        if "resume" in attrs and "level" not in attrs:
            raise Invalid(_("resume is a choice for a level only."))
        return attrs


class GameChanges(Body):
    put_away = Flag(help_text="Keeps the game out of the way until it is played again. It changes no record.")


class Moves(Body):
    version = Whole(min_value=0, max_value=LARGEST_NUMBER)
    moves = Many(child=OneOf(ENTRIES), min_length=1, max_length=MOST_MOVES)
    ms = Many(
        child=Number(min_value=0, max_value=LARGEST_NUMBER),
        max_length=MOST_MOVES,
        required=False,
        allow_null=True,
        help_text="For each move, the playing time since the entry before it",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("ms") is not None and len(attrs["ms"]) != len(attrs["moves"]):
            raise Invalid(_("ms: Give one time for each move."))
        return attrs


class GameList(TypedDict):
    """`shared` says, by id, whose each game is and what the caller may do in it. It leaves out their own."""

    results: list[GameView]
    shared: dict[str, access.AccessView]
    next: str | None


class LogEntry(TypedDict):
    move: str
    ms: int


class LogView(TypedDict):
    """`course` is the cards home at up to twelve evenly spaced points of the log."""

    entries: list[LogEntry]
    course: list[int]


class Games(Route):
    @extend_schema(
        summary="List your games, last played first",
        operation_id="games_list",
        parameters=[
            *(OpenApiParameter(name, enum=list(choices)) for name, choices in listing.FILTERS.items()),
            OpenApiParameter(
                "shared", bool, description="true lists other players' games that links let you open"
            ),
            OpenApiParameter("cursor", description="Follow `next` rather than building this"),
        ],
        responses=GameList,
    )
    def get(self, request: Request) -> Response:
        who, query, shared = visitor(request), request.GET.dict(), bool(query_flag(request, "shared"))
        games, cursor = listing.page_of(who.player_id if who else None, query, shared)
        return Response(
            GameList(
                results=[game_view(game) for game in games],
                shared={game.id: access.access_view(*access.find(who, game.id)) for game in games if shared},
                next=cursor and request.build_absolute_uri("?" + urlencode({**query, "cursor": cursor})),
            )
        )

    @extend_schema(
        summary="Start a game",
        request=NewGame,
        responses={
            201: GameView,
            200: OpenApiResponse(
                GameView, "Your unfinished ranked attempt at that daily, or game at that level"
            ),
        },
        examples=[
            OpenApiExample("A winnable deal", {"draw": 3}, request_only=True),
            OpenApiExample("A seed", {"seed": "hello", "draw": 3}, request_only=True),
            OpenApiExample("A level", {"level": 1}, request_only=True),
        ],
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        game, new = starting.start(request, NewGame.read(request.data))
        return Response(game_view(game), status=201 if new else 200)


class OneGame(Route):
    @extend_schema(summary="Read a game", responses=GameView)
    def get(self, request: Request, id: str) -> Response:
        return Response(game_view(access.to_read(visitor(request), id)[0]))

    @extend_schema(summary="Put a game away, or bring it back", request=GameChanges, responses=GameView)
    def patch(self, request: Request, id: str) -> Response:
        game, right = access.to_read(visitor(request), id)
        if right != "own":
            raise Forbidden(_("Only a game's owner can put it away."))
        return Response(changes.put_away(game, GameChanges.read(request.data)["put_away"]))


class Access(Route):
    @extend_schema(summary="See whose game it is, and what you may do in it", responses=access.AccessView)
    def get(self, request: Request, id: str) -> Response:
        return Response(access.access_view(*access.find(visitor(request), id)))


class MakeMoves(Route):
    work = "moves"

    @extend_schema(
        summary="Make moves",
        description="All apply or none, and only on `version`. Sending the same request again is safe.",
        request=Moves,
        responses=GameView,
    )
    def post(self, request: Request, id: str) -> Response:
        game = access.to_play(visitor(request), id)
        return Response(changes.make_moves(game, **Moves.read(request.data)))


class Resign(Route):
    @extend_schema(summary="Give up a game", request=None, responses=GameView)
    def post(self, request: Request, id: str) -> Response:
        return Response(changes.resign(access.to_play(visitor(request), id)))


class Log(Route):
    @extend_schema(summary="Read a game's whole log", responses=LogView)
    def get(self, request: Request, id: str) -> Response:
        game, _access = access.to_read(visitor(request), id)
        homes = [table.home for _entry, table in log.replay(game)]
        samples = min(COURSE_SAMPLES, len(homes))
        course = [homes[len(homes) * (sample + 1) // samples - 1] for sample in range(samples)]
        entries = [LogEntry(move=move, ms=ms) for move, ms in log.read(game)]
        return Response(LogView(entries=entries, course=course))


class Rivals(Route):
    @extend_schema(summary="Compare a game with those tied to it by a challenge", responses=RivalList)
    def get(self, request: Request, id: str) -> Response:
        return Response(rivals_of(visitor(request), id).view)
