"""What the table's page needs in order to show a game without another request."""

from typing import Any

from django.http import HttpRequest

from games.levels import services as levels
from games.levels.catalogue import LEVELS
from games.play import access
from games.players.identity import Visitor, visitor
from games.store.models import Game
from games.store.recent import recent_games
from games.store.totals import totals_of
from games.store.view import game_view


def table_boot(request: HttpRequest, game_id: str | None) -> dict[str, Any]:
    """Without an id, the game is the player's own last one, if it is unfinished. Raises a Refusal."""
    who = visitor(request)
    last = recent_games(who.player_id).first() if who else None
    boot: dict[str, Any] = {
        "game": None,
        "next": _next_game(who, last),
        "wins": sum(each.won for each in totals_of(who.player_id if who else None).values()),
    }
    if wanted := game_id or (last and last.playing and last.id):
        game, right = access.to_read(who, wanted)
        boot |= {"game": game_view(game), **access.access_view(game, right)}
    return boot


def _next_game(who: Visitor | None, last: Game | None) -> dict[str, int]:
    level = levels.highest_won(who.player_id if who else None) + 1
    if last and (last.mode == "free" or level not in LEVELS):
        return {"draw": last.draw}
    return {"level": min(level, LEVELS[-1]), "resume": True}
