"""Starting, listing, reading and playing games."""

from copy import deepcopy
from typing import Any, TypedDict
from urllib.parse import urlencode

from django.utils.translation import gettext as _
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiParameter,
    OpenApiResponse,
    extend_schema,
    extend_schema_field,
)
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play import access, changes, listing, registry, starting
from games.core.play.serializers import GameJson, LogJson, game_json, log_json
from games.core.players.identity import caller_of, visitor
from games.core.players.retry import retry_if_player_gone
from games.core.solving.difficulty import Difficulty
from games.rules.history import REDO, UNDO
from games.rules.moves import NOTATION
from games.rules.rule_sets import CLASSIC, RULE_SETS
from games.web.api.fields import (
    RequestBody,
    StrictBoolean,
    StrictChoice,
    StrictInteger,
    StrictList,
    StrictNumber,
    StrictString,
    query_flag,
)
from games.web.api.views import ApiView
from games.web.errors import Invalid

MOST_MOVES = 500
MOST_CARDS_READ = 200  # more than a deck, so that the error can name the extra cards
LARGEST_NUMBER = 2**53 - 1  # JavaScript's Number.MAX_SAFE_INTEGER


class NewGame(RequestBody):
    """Give at most one of `seed`, `deck`, `retry` and a mode's field, such as `level`. None gives a random deal."""

    draw = StrictInteger(
        min_value=1,
        max_value=3,
        required=False,
        help_text="For a random deal, a seed or a deck; if left out, the highest that the rules allow",
    )
    rules = StrictChoice(
        list(RULE_SETS), required=False, help_text="For a random deal, a seed or a deck; classic if left out"
    )
    winnable = StrictBoolean(required=False, help_text="false allows a random deal that cannot be won")
    difficulty = StrictChoice(
        [each.value for each in Difficulty],
        required=False,
        help_text="For a random classic deal that is proven winnable. The casual simulated player wins an easy one "
        "at least 60% of the time, a medium one 25 to 50%, and a hard one 3 to 15%.",
    )
    seed = StrictString(
        required=False,
        allow_blank=True,
        max_length=1000,
        help_text="1 to 64 characters, after normalising case and spaces",
    )
    deck = StrictList(
        child=StrictString(allow_blank=True),
        required=False,
        max_length=MOST_CARDS_READ,
        help_text="Each of the 52 cards once, such as TD, in the order of a game's `deck`",
    )
    retry = StrictString(required=False, help_text="The id of a game whose deal to play again")
    offer = StrictString(
        required=False,
        max_length=1000,
        help_text="Stores the game that came with a newcomer's home page. Resending is safe.",
    )

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for mode in registry.modes():
            fields |= deepcopy(dict(mode.start_fields))
        return fields

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        modes = (mode.name for mode in registry.modes() if mode.start_fields)
        sources = ["seed", "deck", *modes, "retry", "offer"]
        given = attrs.keys() & sources
        if len(given) > 1:
            raise Invalid(_("Give only one of these fields: %(fields)s.") % {"fields": ", ".join(sources)})
        if given and attrs.get("winnable"):
            raise Invalid(_("winnable can be true only for a random deal."))
        if "difficulty" in attrs:
            _check_difficulty(attrs, given)
        for mode in registry.modes():
            if mode.name not in attrs and (stray := attrs.keys() & mode.start_fields):
                names = {"field": min(stray), "mode": mode.name}
                raise Invalid(_("%(field)s can be given only together with %(mode)s.") % names)
        return attrs


def _check_difficulty(attrs: dict[str, Any], sources: set[str]) -> None:
    if sources:
        message = _("difficulty is for a random deal, so it cannot be given together with %(field)s.")
        raise Invalid(message % {"field": min(sources)})
    if attrs.get("rules", CLASSIC.name) != CLASSIC.name:
        raise Invalid(_("difficulty can be given only with the classic rules."))
    if attrs.get("winnable") is False:
        raise Invalid(_("A deal with a difficulty is proven winnable, so winnable cannot be false."))


class GameChanges(RequestBody):
    put_away = StrictBoolean(
        help_text="Hides the game from those to continue, until it is played again. Statistics do not change."
    )


@extend_schema_field(
    {"type": "string", "pattern": r"^(s|undo|redo|[wr1-4][f1-4]|[CDHS][1-4]|[1-4]{2}:[0-9]{1,2})$"}
)
class EntryField(StrictString):
    def to_internal_value(self, data: Any) -> str:
        if isinstance(data, str) and (data in NOTATION or data in (UNDO, REDO)):
            return data
        raise ValidationError(_("This must be a move, such as s, wf, r2, 13, 13:2 or H1, or undo or redo."))


class Moves(RequestBody):
    version = StrictInteger(min_value=0, max_value=LARGEST_NUMBER)
    moves = StrictList(child=EntryField(), min_length=1, max_length=MOST_MOVES)
    ms = StrictList(
        child=StrictNumber(min_value=0, max_value=LARGEST_NUMBER),
        max_length=MOST_MOVES,
        required=False,
        allow_null=True,
        help_text="For each move, the playing time since the entry before it",
    )
    screen = StrictString(
        required=False,
        max_length=32,
        help_text="A socket that was opened with this as its `?screen=` is not pushed this change",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("ms") is not None and len(attrs["ms"]) != len(attrs["moves"]):
            raise Invalid(_("ms: Give one time for each move."))
        return attrs


class GameList(TypedDict):
    """`shared` gives the owner and the caller's access for each game, by id. It omits the caller's own games."""

    results: list[GameJson]
    shared: dict[str, access.AccessJson]
    next: str | None


class Games(ApiView):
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
                results=[game_json(game) for game in games],
                shared={game.id: access.access_json(*access.find(who, game.id)) for game in games if shared},
                next=cursor and request.build_absolute_uri("?" + urlencode({**query, "cursor": cursor})),
            )
        )

    @extend_schema(
        summary="Start a game",
        request=NewGame,
        responses={
            201: GameJson,
            200: OpenApiResponse(
                GameJson, "An unfinished game that the mode resumes, such as a ranked daily attempt"
            ),
        },
        examples=[
            OpenApiExample("A winnable deal", {"draw": 3}, request_only=True),
            OpenApiExample("An easy deal", {"difficulty": "easy", "draw": 1}, request_only=True),
            OpenApiExample("A seed", {"seed": "hello", "draw": 3}, request_only=True),
        ],
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        game, new = starting.start(caller_of(request), NewGame.read(request.data))
        return Response(game_json(game), status=201 if new else 200)


class OneGame(ApiView):
    @extend_schema(summary="Read a game", responses=GameJson)
    def get(self, request: Request, id: str) -> Response:
        return Response(game_json(access.to_read(visitor(request), id)[0]))

    @extend_schema(summary="Put a game away, or bring it back", request=GameChanges, responses=GameJson)
    def patch(self, request: Request, id: str) -> Response:
        game = access.to_do(visitor(request), id, "put_away")
        return Response(changes.put_away(game, GameChanges.read(request.data)["put_away"]))


class Access(ApiView):
    @extend_schema(summary="See whose game it is, and what you may do in it", responses=access.AccessJson)
    def get(self, request: Request, id: str) -> Response:
        return Response(access.access_json(*access.find(visitor(request), id)))


class MakeMoves(ApiView):
    work = "moves"

    @extend_schema(
        summary="Make moves",
        description="All the moves are applied or none is, and only if the game is at `version`. Resending is safe.",
        request=Moves,
        responses=GameJson,
    )
    def post(self, request: Request, id: str) -> Response:
        game = access.to_do(visitor(request), id, "move")
        return Response(changes.make_moves(game, **Moves.read(request.data)))


class Resign(ApiView):
    @extend_schema(summary="Give up a game", request=None, responses=GameJson)
    def post(self, request: Request, id: str) -> Response:
        return Response(changes.resign(access.to_do(visitor(request), id, "resign")))


class Log(ApiView):
    @extend_schema(summary="Read a game's whole log", responses=LogJson)
    def get(self, request: Request, id: str) -> Response:
        return Response(log_json(access.to_read(visitor(request), id)[0]))
