"""Gives the operator's pages their own session and login, so that no other request pays for them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import cast

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.auth.models import User
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils import translation

PATH = "/admin"
COOKIE = "canfield_operator"
LOGIN_LASTS = timedelta(hours=12)


def is_on() -> bool:
    return User.objects.filter(is_staff=True, is_active=True).exists()


class OperatorSession(db.SessionStore):
    """A row in the database from the login until the logout."""

    cookies: dict[str, str] = {}  # the 404 page asks a session for these

    def __init__(self, cookie: str) -> None:
        super().__init__(cookie if cookie.isascii() and cookie.isalnum() else None)


class OperatorPages:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response
        self.with_login = AuthenticationMiddleware(MessageMiddleware(get_response))

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path != PATH and not request.path.startswith(f"{PATH}/"):
            return self.get_response(request)
        if not is_on():
            raise Http404
        if "\0" in request.path + "".join(key + "".join(values) for key, values in request.GET.lists()):
            raise BadRequest  # PostgreSQL cannot search for that
        translation.activate(settings.LANGUAGE_CODE)
        players_session, session = request.session, OperatorSession(request.COOKIES.get(COOKIE, ""))
        request.session = session
        try:
            response = cast(HttpResponseBase, self.with_login(request))
        finally:
            request.session = players_session
        if session.modified and session.is_empty():
            response.delete_cookie(COOKIE, PATH, samesite="Lax")
        elif session.modified:
            if "_session_expiry" not in session:
                session.set_expiry(LOGIN_LASTS)  # stored as a moment, so that use does not put it off
            with suppress(UpdateError):  # the operator has logged out meanwhile
                session.save()
            response.set_cookie(
                COOKIE,
                str(session.session_key),
                session.get_expiry_age(),
                path=PATH,
                secure=settings.HTTPS,
                httponly=True,
                samesite="Lax",
            )
        return response
