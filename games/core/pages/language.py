"""Chooses a page's language: the player's choice, or else the last `?lang=` of this visit, or else the browser's.

A cookie repeats either of the first two, so that the API and the sockets need no query to know it.
"""

from django.conf import settings
from django.conf.locale import LANG_INFO
from django.http import HttpRequest, HttpResponse
from django.utils import translation

FROM_LINK = "-link"  # in the cookie, after the language. Django takes it for a region, and ignores it.


def _if_offered(code: str | None) -> str | None:
    return code if code in dict(settings.LANGUAGES) else None


def in_address(request: HttpRequest) -> str | None:
    return _if_offered(request.GET.get("lang"))


def _from_link(request: HttpRequest) -> str | None:
    """`?lang=auto` ends it."""
    if "lang" in request.GET:
        return in_address(request)
    code, found, _rest = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "").partition(FROM_LINK)
    return _if_offered(code) if found else None


def query_for(code: str | None) -> str:
    """What a page's address needs for a crawler to get it in this language."""
    return "" if code in (None, settings.LANGUAGE_CODE) else f"?lang={code}"


def activate(request: HttpRequest, chosen: str) -> None:
    browsers = HttpRequest()  # without the cookie, which may be out of date
    browsers.META = request.META
    translation.activate(
        _if_offered(chosen) or _from_link(request) or translation.get_language_from_request(browsers)
    )


def update_cookie(request: HttpRequest, response: HttpResponse, chosen: str) -> None:
    name = settings.LANGUAGE_COOKIE_NAME
    if _if_offered(chosen):
        age = settings.SESSION_COOKIE_AGE
        response.set_cookie(name, chosen, age, secure=settings.HTTPS, httponly=True, samesite="Lax")
    elif code := _from_link(request):
        response.set_cookie(name, code + FROM_LINK, secure=settings.HTTPS, httponly=True, samesite="Lax")
    elif name in request.COOKIES:
        response.delete_cookie(name, samesite="Lax")


def offered() -> dict[str, str]:
    """Each language's name for itself."""
    return {code: _own_name(code.partition("-")[0]) for code, _name in settings.LANGUAGES}


def _own_name(code: str) -> str:
    return str(LANG_INFO[code]["name_local"]).capitalize() if code in LANG_INFO else code
