from django.http import HttpRequest, HttpResponse

from games.errors import NotFound
from games.pages.rendering import render_page
from games.players.identity import caller_of
from games.puzzles.serializers import puzzle_json
from games.puzzles.services import puzzle_for


def puzzle_page(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    try:
        puzzle = puzzle_for(caller_of(request).player_id, puzzle_id)
    except NotFound:
        return render_page(request, "puzzle-missing.html", status=404)
    return render_page(request, "puzzle.html", {"puzzle": puzzle_json(puzzle)})
