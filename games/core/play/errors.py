"""The API's errors that are about a game."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.web.errors import ApiError


class Stale(ApiError):
    status, code, message = 409, "stale", _("The game has changed. This is its current state.")

    def __init__(self, game: object) -> None:
        super().__init__()
        self.game = game

    def body(self) -> dict[str, Any]:
        return {**super().body(), "game": self.game}


class GameOver(ApiError):
    status, code, message = 409, "game_over", _("This game is over.")


class IllegalMoveInRequest(ApiError):
    status, code = 422, "illegal_move"

    def __init__(self, reason: str, index: int) -> None:
        super().__init__(gettext(reason))
        self.index = index

    def body(self) -> dict[str, Any]:
        return {"error": {**super().body()["error"], "index": self.index}}


class GameTooLong(ApiError):
    status, code, message = 422, "game_too_long", _("A game can have at most 100,000 moves. Retry the deal.")
