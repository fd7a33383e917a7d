"""The errors that the API answers with, as `{"error": {"code", "message"}}`."""

from typing import Any

from django.http import JsonResponse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

Message = str | Promise  # a Promise is translated when it is shown


class ApiError(Exception):
    status: int
    code: str
    message: Message
    retry_after: int | None = None

    def __init__(self, message: Message | None = None) -> None:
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


class TooLarge(ApiError):
    status, code, message = 413, "too_large", _("The request is larger than 64 KiB.")


class NotJson(ApiError):
    status, code = 415, "unsupported_media_type"
    message = _("Send JSON, with the header Content-Type: application/json.")


class RateLimited(ApiError):
    status, code = 429, "rate_limited"

    def __init__(self, message: Message, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class ServerError(ApiError):
    status, code, message = 500, "server_error", _("Something went wrong on our side. Please try again.")


class Busy(ApiError):
    status, code = 503, "busy"
    message = _("The server cannot load or save games just now. Try again in a moment.")
    retry_after = 2
