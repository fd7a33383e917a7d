"""Canonical addresses, the sitemap and structured data."""

from html import unescape
from typing import Any

from django.conf import settings
from django.contrib.sitemaps import Sitemap, views
from django.http import Http404, HttpRequest, HttpResponse
from django.templatetags.static import static
from django.utils.html import json_script
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.core.pages import language
from games.core.pages.questions import answers

PUBLIC_PATHS: list[str] = []  # `page` adds to it


def origin_of(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def canonical_url(request: HttpRequest) -> str | None:
    """None for a page that search engines must leave out."""
    if settings.PRIVATE or request.path not in PUBLIC_PATHS:
        return None
    return origin_of(request) + request.path + language.query_for(language.in_address(request))


class PublicPages(Sitemap):  # type: ignore[type-arg]
    i18n = alternates = x_default = True

    def __init__(self, origin: str) -> None:
        self.protocol, _slashes, self.host = origin.partition("://")

    def items(self) -> list[str]:
        return sorted(set(PUBLIC_PATHS))

    def location(self, item: str) -> str:
        return item + language.query_for(get_language())

    def get_domain(self, site: object = None) -> str:
        return self.host


def sitemap(request: HttpRequest) -> HttpResponse:
    if settings.PRIVATE:
        raise Http404
    return views.sitemap(request, {"pages": PublicPages(origin_of(request))}).render()


def robots(request: HttpRequest) -> HttpResponse:
    """Nothing is disallowed. A crawler needs the API to draw a page, and must fetch a page to see its `noindex`."""
    lines = "User-agent: *\nDisallow:\n"
    if not settings.PRIVATE:
        lines += f"\nSitemap: {origin_of(request)}/sitemap.xml\n"
    return HttpResponse(lines, content_type="text/plain")


def game_data(request: HttpRequest) -> SafeString:
    return _structured(
        ["VideoGame", "WebApplication"],
        name=_("Canfield solitaire"),
        alternateName="Demon Patience",
        url=canonical_url(request),
        image=origin_of(request) + static("img/preview.png"),
        applicationCategory="GameApplication",
        operatingSystem="Any",
        offers={"@type": "Offer", "price": 0, "priceCurrency": "USD"},
    )


def questions_data() -> SafeString:
    return _structured(
        "FAQPage",
        mainEntity=[
            {
                "@type": "Question",
                "name": unescape(question),
                "acceptedAnswer": {"@type": "Answer", "text": html},
            }
            for question, html in answers().values()
        ],
    )


def _structured(kind: str | list[str], **fields: Any) -> SafeString:
    script = json_script(
        {"@context": "https://schema.org", "@type": kind, "inLanguage": get_language(), **fields}
    )
    return mark_safe(script.replace("application/json", "application/ld+json", 1))
