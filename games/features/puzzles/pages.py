from django.http import HttpRequest, HttpResponse

from games.core.pages.rendering import render_page
from games.core.players.identity import caller_of
from games.features.puzzles.serializers import puzzle_json
from games.features.puzzles.services import puzzle_for
from games.web.errors import NotFound


def puzzle_page(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    try:
        puzzle = puzzle_for(caller_of(request).player_id, puzzle_id)
    except NotFound:
        return render_page(request, "features/puzzles/missing.html", status=404)
    return render_page(request, "features/puzzles/puzzle-page.html", {"puzzle": puzzle_json(puzzle)})
