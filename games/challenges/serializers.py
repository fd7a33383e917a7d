"""A game's result as JSON. It reveals no cards."""

from collections.abc import Mapping
from typing import TypedDict

from games.daily.services import is_ranked
from games.store.models import Game, Status


class ResultJson(TypedDict):
    """`ranked` is null unless the deal is a daily."""

    name: str
    you: bool
    status: Status
    stuck: bool
    ranked: bool | None
    draw: int
    home: int
    card_moves: int
    seconds: int
    assisted: bool


def result_json(game: Game, viewer_id: int | None, names: Mapping[int, str] | None = None) -> ResultJson:
    """`names` has the names to show, by player id."""
    return ResultJson(
        name=names[game.player_id] if names else game.player.name,
        you=game.player_id == viewer_id,
        status=Status(game.status),
        stuck=game.stuck,
        ranked=is_ranked(game) if game.daily else None,
        draw=game.draw,
        home=game.home,
        card_moves=game.card_moves,
        seconds=game.seconds,
        assisted=game.assisted,
    )
