"""What the table's page needs in order to show a game without another request."""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from games.levels import services as levels
from games.levels.catalogue import LEVELS
from games.links import services as links
from games.play import access
from games.players.identity import Visitor, visitor
from games.store.models import Game
from games.store.view import game_view
from games.web.errors import Refusal


def table_boot(request: HttpRequest, game_id: str | None) -> dict[str, Any]:
    """Without an id, the game is the one last played, if it is unfinished."""
    who = visitor(request)
    last = _last_played(who) if who else None
    game, right = None, "own"
    if wanted := game_id or (last and last.playing and last.id):
        try:
            game, right = access.to_read(who, wanted)
        except Refusal:
            if game_id:
                raise Http404 from None
    return {
        "game": game_view(game) if game else None,
        "access": right,
        "next": _next_game(who, last),
        "wins": Game.objects.filter(player_id=who.player_id, status="won").count() if who else 0,
    }


def _last_played(who: Visitor) -> Game | None:
    def latest(games: QuerySet[Game]) -> list[Game]:
        return list(games.order_by("-played_at")[:1])

    found = latest(Game.objects.filter(player_id=who.player_id)) + latest(links.lent_games(who.player_id))
    return max(found, key=lambda game: game.played_at, default=None)


def _next_game(who: Visitor | None, last: Game | None) -> dict[str, int]:
    level = levels.highest_won(who.player_id if who else None) + 1
    if last and (last.mode == "free" or level not in LEVELS):
        return {"draw": last.draw}
    return {"level": min(level, LEVELS[-1])}
