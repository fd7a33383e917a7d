"""Getting and answering puzzles."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play import access
from games.core.play.api.games import MOST_MOVES
from games.core.players.identity import caller_of
from games.core.players.retry import retry_if_player_gone
from games.fair.themes import Theme
from games.features.puzzles import services
from games.features.puzzles.game_puzzles import GamePuzzlesJson, puzzles_of
from games.features.puzzles.progress import PuzzleProgressJson, progress_of
from games.features.puzzles.serializers import PuzzleAnswerJson, PuzzleJson, puzzle_json
from games.rules.moves import MOVES
from games.web.api.fields import RequestBody, StrictBoolean, StrictChoice, StrictList
from games.web.api.views import ApiView
from games.web.errors import Invalid, NotFound


class WantedPuzzle(RequestBody):
    theme = StrictChoice([theme.value for theme in Theme], required=False)
    own = StrictBoolean(default=False, help_text="true asks for one of the player's own blunders that is due")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["own"] and "theme" in attrs:
            raise Invalid(_("Give only one of these fields: %(fields)s.") % {"fields": "theme, own"})
        return attrs


class PuzzleMoves(RequestBody):
    moves = StrictList(
        child=StrictChoice(MOVES),
        min_length=1,
        max_length=MOST_MOVES,
        help_text="Any turns of the stock, and then one card move",
    )


class Progress(ApiView):
    @extend_schema(
        summary="See your puzzle rating and themes",
        operation_id="puzzles_progress",
        responses=PuzzleProgressJson,
    )
    def get(self, request: Request) -> Response:
        return Response(progress_of(caller_of(request).player_id or 0))


class NextPuzzle(ApiView):
    @extend_schema(
        summary="Get a puzzle that is near your rating",
        description="Only a skipped or missed puzzle is given again. The answer is 404 if none is left.",
        request=WantedPuzzle,
        responses=PuzzleJson,
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        wanted, caller = WantedPuzzle.read(request.data), caller_of(request)
        if wanted["own"]:
            return Response(puzzle_json(services.next_own_puzzle(caller.player_id)))
        return Response(puzzle_json(services.next_puzzle(caller, wanted.get("theme"))))


class OnePuzzle(ApiView):
    @extend_schema(summary="Read a puzzle", responses=PuzzleJson)
    def get(self, request: Request, id: str) -> Response:
        return Response(puzzle_json(services.puzzle_for(caller_of(request).player_id, id)))


class GamePuzzles(ApiView):
    @extend_schema(
        summary="See which of a game's blunders became puzzles, and why the others did not",
        operation_id="games_puzzles",
        responses=GamePuzzlesJson,
    )
    def get(self, request: Request, id: str) -> Response:
        game, how = access.find(caller_of(request).visitor, id)
        if how != "own":
            raise NotFound(_("You have no such game."))
        return Response(puzzles_of(game))


class Answer(ApiView):
    @extend_schema(
        summary="Answer a puzzle",
        description="Only the first answer counts. An illegal one does not count.",
        request=PuzzleMoves,
        responses=PuzzleAnswerJson,
    )
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        return Response(services.answer(caller_of(request), id, PuzzleMoves.read(request.data)["moves"]))
