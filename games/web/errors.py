"""Every way the API says no, as `{"error": {"code", "message"}}`."""

from typing import TYPE_CHECKING, Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import exceptions

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Refusal(Exception):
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


class Invalid(Refusal):
    status, code, message = 400, "invalid", _("The request is malformed.")


class Forbidden(Refusal):
    status, code, message = 403, "forbidden", _("That is not allowed.")


class LevelLocked(Refusal):
    status, code = 403, "level_locked"


class NotFound(Refusal):
    status, code, message = 404, "not_found", _("There is nothing at this address.")


class WrongMethod(Refusal):
    status, code, message = 405, "method_not_allowed", _("This address does not take that method.")


class Stale(Refusal):
    status, code, message = 409, "stale", _("The game has moved on. This is how it stands now.")

    def __init__(self, game: object) -> None:
        super().__init__()
        self.game = game

    def body(self) -> dict[str, Any]:
        return {**super().body(), "game": self.game}


class GameOver(Refusal):
    status, code, message = 409, "game_over", _("This game is over.")


class RaceFull(Refusal):
    status, code, message = 409, "race_full", _("All eight seats are taken. You can still watch.")


class RaceStarted(Refusal):
    status, code, message = 409, "race_started", _("This race has already started.")


class RaceNotStarted(Refusal):
    status, code, message = 409, "race_not_started", _("This race has not started yet.")


class TooLarge(Refusal):
    status, code, message = 413, "too_large", _("The request is larger than 64 KiB.")


class NotJson(Refusal):
    status, code = 415, "unsupported_media_type"
    message = _("Send JSON, with the header Content-Type: application/json.")


class IllegalEntry(Refusal):
    status, code = 422, "illegal_move"

    def __init__(self, reason: str, index: int) -> None:
        super().__init__(gettext(reason))
        self.index = index

    def body(self) -> dict[str, Any]:
        return {"error": {**super().body()["error"], "index": self.index}}


class GameTooLong(Refusal):
    status, code, message = 422, "game_too_long", _("A game holds 100,000 moves at most. Retry the deal.")


class RateLimited(Refusal):
    status, code = 429, "rate_limited"

    def __init__(self, message: "StrOrPromise", retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Broken(Refusal):
    status, code, message = 500, "server_error", _("Something went wrong on our side. Please try again.")


class Busy(Refusal):
    status, code, message = (
        503,
        "busy",
        _("The server cannot reach its storage just now. Try again in a moment."),
    )
    retry_after = 2


def handle_exception(error: Exception, context: object) -> HttpResponse | None:
    """DRF's exception handler. What it leaves alone goes on to the middleware."""
    match error:
        case Refusal():
            return error.response()
        case exceptions.ValidationError():
            return Invalid(_first_fault(error.detail)).response()
        case exceptions.MethodNotAllowed():
            return WrongMethod().response()
        case exceptions.UnsupportedMediaType():
            return NotJson().response()
        case RequestDataTooBig():
            return TooLarge().response()
    return None


def _first_fault(detail: Any, field: str = "") -> str:
    """Name the first bad field, as in `moves[2]: …`."""
    if isinstance(detail, list):
        return _first_fault(detail[0], field)
    if not isinstance(detail, dict):
        return f"{field}: {detail}" if field else str(detail)
    key, inner = next(iter(detail.items()))
    if isinstance(key, int):
        field = f"{field}[{key}]"
    elif key != "non_field_errors":
        field = f"{field}.{key}" if field else key
    return _first_fault(inner, field)
