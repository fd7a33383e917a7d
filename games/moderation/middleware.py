"""Gives the operator's pages their own session and login, so that no other request pays for them."""

from collections.abc import Callable
from datetime import timedelta
from typing import cast

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.auth.models import User
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.backends import signed_cookies
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils import translation

PATH = "/admin"
COOKIE = "canfield_operator"
LOGIN_LASTS = timedelta(hours=12)


def is_on() -> bool:
    return User.objects.filter(is_staff=True, is_active=True).exists()


class OperatorSession(signed_cookies.SessionStore):
    cookies: dict[str, str] = {}  # the 404 page asks a session for these

    def get_session_cookie_age(self) -> int:
        return int(LOGIN_LASTS.total_seconds())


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
        players_session, session = request.session, OperatorSession(request.COOKIES.get(COOKIE))
        request.session = session
        response = cast(HttpResponseBase, self.with_login(request))
        request.session = players_session
        if session.modified:
            session.save()
            response.set_cookie(
                COOKIE,
                str(session.session_key),
                LOGIN_LASTS,
                path=PATH,
                secure=settings.HTTPS,
                httponly=True,
                samesite="Lax",
            )
        return response
