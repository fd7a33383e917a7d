"""Keeps a private site's pages and API from anyone who is not one of its players."""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers

from games.core.players.identity import visitor
from games.core.players.invitation import NotInvited
from games.features.private_site.pages import door

# A route that is not listed here is closed, so a new one is private from the start.
OPEN_TO_STRANGERS = re.compile(
    r"""/(
        static/.* | favicon\.ico | manifest\.webmanifest | sw\.js | robots\.txt | sitemap\.xml | privacy
        | healthz | metrics | admin(/.*)? | api/docs | api/v1/schema
        | invitation | api/v1/(invitation | tokens)  # these ask for the invitation
        | link | api/v1/(links/preview | links/redeem | codes)  # these take only a player's own link or code
        | api/v1/me/devices  # a page asks this whether its device was unlinked
    )""",
    re.VERBOSE,
)


class MembersOnly:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not settings.PRIVATE:
            return self.get_response(request)
        if OPEN_TO_STRANGERS.fullmatch(request.path) or visitor(request):
            response = self.get_response(request)
        else:
            response = NotInvited().response() if request.path.startswith("/api/") else door(request)
            add_never_cache_headers(response)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response
