"""The errors that the API answers with, as `{"error": {"code", "message"}}`."""

from typing import TYPE_CHECKING, Any

from django.http import JsonResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class ApiError(Exception):
    status: int
    code: str
    message: "StrOrPromise"
    retry_after: int | None = None

    def __init__(self, message: "StrOrPromise | None" = None) -> None:
        self.message = message or self.message
        super().__init__(self.code)

    def body(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": str(self.message)}}

    def response(self) -> JsonResponse:
        headers = {"Retry-After": str(self.retry_after)} if self.retry_after else {}
        return JsonResponse(self.body(), status=self.status, headers=headers)


class Invalid(ApiError):
    status, code, message = 400, "invalid", _("The request is malformed.")


class Unauthorized(ApiError):
    status, code, message = 401, "unauthorized", _("That token is unknown, or was revoked.")
    challenge = 'Bearer error="invalid_token"'  # RFC 6750

    def response(self) -> JsonResponse:
        response = super().response()
        response["WWW-Authenticate"] = self.challenge
        return response


class Forbidden(ApiError):
    status, code, message = 403, "forbidden", _("That is not allowed.")


class NotFound(ApiError):
    status, code, message = 404, "not_found", _("There is nothing at this address.")


class WrongMethod(ApiError):
    status, code, message = 405, "method_not_allowed", _("This address does not accept that HTTP method.")


class Stale(ApiError):
    status, code, message = 409, "stale", _("The game has changed. This is its current state.")

    def __init__(self, game: object) -> None:
        super().__init__()
        self.game = game

    def body(self) -> dict[str, Any]:
        return {**super().body(), "game": self.game}


class GameOver(ApiError):
    status, code, message = 409, "game_over", _("This game is over.")


class TooLarge(ApiError):
    status, code, message = 413, "too_large", _("The request is larger than 64 KiB.")


class NotJson(ApiError):
    status, code = 415, "unsupported_media_type"
    message = _("Send JSON, with the header Content-Type: application/json.")


class IllegalMoveInRequest(ApiError):
    status, code = 422, "illegal_move"

    def __init__(self, reason: str, index: int) -> None:
        super().__init__(gettext(reason))
        self.index = index

    def body(self) -> dict[str, Any]:
        return {"error": {**super().body()["error"], "index": self.index}}


class GameTooLong(ApiError):
    status, code, message = 422, "game_too_long", _("A game can have at most 100,000 moves. Retry the deal.")


class RateLimited(ApiError):
    status, code = 429, "rate_limited"

    def __init__(self, message: "StrOrPromise", retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class ServerError(ApiError):
    status, code, message = 500, "server_error", _("Something went wrong on our side. Please try again.")


class Busy(ApiError):
    status, code, message = (
        503,
        "busy",
        _("The server cannot load or save games just now. Try again in a moment."),
    )
    retry_after = 2
