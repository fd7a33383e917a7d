"""The scripts' translations, sent inside the page so that they cost no request."""

from functools import cache
from typing import Any

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JavaScriptCatalog

# Django sends the plural rule as JavaScript, which our Content-Security-Policy forbids. Send a lookup table instead.
PLURAL_COUNTS = range(200)


def script_catalog() -> dict[str, Any]:
    return _catalog(get_language() or settings.LANGUAGE_CODE, tuple(settings.LOCALE_PATHS))


@cache
def _catalog(language: str, folders: tuple[str, ...]) -> dict[str, Any]:
    translation: Any = DjangoTranslation(language, domain="djangojs", localedirs=list(folders))
    messages = JavaScriptCatalog(translation=translation).get_catalog()
    plurals = [translation.plural(count) for count in PLURAL_COUNTS] if messages else []
    return {"messages": messages, "plurals": plurals}
