"""Parses a request's JSON, and rejects what later code could not safely handle or store."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import IO, Any, NoReturn

from django.utils.translation import gettext as _
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from games.web.errors import Invalid

DEEPEST_NESTING = 8
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class ObjectParser(JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        try:
            data = json.loads(stream.read().decode("utf-8-sig"), parse_constant=_not_a_number)
        except UnicodeDecodeError:
            raise Invalid(_("The body is not UTF-8 text.")) from None
        except json.JSONDecodeError as error:
            raise Invalid(_("The body is not valid JSON: %(reason)s.") % {"reason": error}) from None
        except RecursionError:
            raise Invalid(_("The JSON is nested too deeply.")) from None
        except ValueError:
            raise Invalid(_("The JSON contains NaN, Infinity or a number that is too large.")) from None
        if not isinstance(data, dict):
            raise Invalid(_("The body must be a JSON object."))
        _check([data], depth=0)
        return data


def _not_a_number(name: str) -> NoReturn:
    raise ValueError(name)


def _check(values: Iterable[object], depth: int) -> None:
    if depth > DEEPEST_NESTING:
        raise Invalid(_("The JSON is nested too deeply."))
    for value in values:
        if isinstance(value, str) and UNSTORABLE.search(value):
            raise Invalid(_("Text cannot contain a NUL character or a lone surrogate."))
        if isinstance(value, dict):
            _check([*value, *value.values()], depth + 1)
        elif isinstance(value, list):
            _check(value, depth + 1)


class AlwaysJson(DefaultContentNegotiation):
    """Answer in JSON whatever `Accept` says."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
