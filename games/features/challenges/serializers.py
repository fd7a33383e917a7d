"""A game's result as JSON. It reveals no cards."""

from collections.abc import Mapping
from typing import TypedDict

from games.core.play.registry import mode_of
from games.core.store.models import Game, Status
from games.core.store.modes import Count
from games.core.store.standing import State, state_of


class ResultJson(TypedDict):
    """`state` and `contests` are as in the game. `ranked` is null unless the deal is a daily."""

    name: str
    you: bool
    status: Status
    state: State
    contests: dict[str, Count]
    stuck: bool
    ranked: bool | None
    draw: int
    rules: str
    home: int
    card_moves: int
    seconds: int
    assisted: bool


def result_json(game: Game, viewer_id: int | None, names: Mapping[int, str] | None = None) -> ResultJson:
    """`names` has the names to show, by player id."""
    details = mode_of(game).details(game)
    return ResultJson(
        name=names[game.player_id] if names else game.player.name,
        you=game.player_id == viewer_id,
        status=Status(game.status),
        state=state_of(game),
        contests=details["contests"],
        stuck=game.stuck,
        ranked=details["ranked"] if game.daily else None,
        draw=game.draw,
        rules=game.rules,
        home=game.home,
        card_moves=game.card_moves,
        seconds=game.seconds,
        assisted=game.assisted,
    )
