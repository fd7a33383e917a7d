"""Chooses which cookie holds the session. A request with none may have a bearer token instead.

A browser shares a host's cookies among all its ports, so an unknown session cookie may belong to another Canfield
server. This server never overwrites it. It sets a second cookie, whose name ends in its own port.
"""

import re
from collections.abc import Mapping
from typing import cast

from django.conf import settings
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from games.core.players.session import KEY_LENGTH, SessionStore
from games.web.errors import Unauthorized
from games.web.ids import ALPHABET

MOST_COOKIES = 8  # each one that is tried costs a query
# Any other Authorization header, such as a sign-in proxy's, is ignored.
OUR_TOKEN = re.compile(rf"(?i:bearer) +([{ALPHABET}]{{{KEY_LENGTH}}})")


def session_from(cookies: Mapping[str, str], host: str, authorization: str) -> SessionStore:
    """Cookies named for other ports are tried too, because the server's port may have changed."""
    names = sorted(name for name in cookies if name.startswith(settings.SESSION_COOKIE_NAME))
    if not names and (token := OUR_TOKEN.fullmatch(authorization.strip())):
        session = SessionStore(token[1])
        session.by_token = True
        return session
    if len(names) > 1:
        names.sort(key=lambda name: name != _name_for(host))
    return SessionStore(cookies={name: cookies[name] for name in names[:MOST_COOKIES]})


def _name_for(host: str) -> str:
    return f"{settings.SESSION_COOKIE_NAME}_{split_domain_port(host)[1] or 'default'}"


class Sessions(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        host, authorization = (request.META.get(name, "") for name in ("HTTP_HOST", "HTTP_AUTHORIZATION"))
        request.session = session = session_from(request.COOKIES, host, authorization)
        if session.by_token and request.path.startswith("/api/v1/") and "player" not in session:
            return Unauthorized().response()
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, usual = cast(SessionStore, request.session), settings.SESSION_COOKIE_NAME
        if session.by_token:
            if session.modified:
                session.save()
            return response
        if session.flushed:
            request.COOKIES.setdefault(usual, "")  # Django erases only a cookie of the usual name
        response = super().process_response(request, response)
        if session.cookies and (cookie := response.cookies.pop(usual, None)):
            name = session.cookie_name or _name_for(request.META.get("HTTP_HOST", ""))
            cookie.set(name, cookie.value, cookie.coded_value)
            response.cookies[name] = cookie
        return response
