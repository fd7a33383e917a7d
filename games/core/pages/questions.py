"""The help's questions and answers. Other pages repeat an answer, and search engines get them all as data."""

import re
from functools import cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

SECTION = re.compile(r'<section id="([\w-]+)">\s*<h2>(.+?)</h2>(.+?)</section>', re.DOTALL)


class Answer(NamedTuple):
    question: SafeString
    html: SafeString


def answers() -> dict[str, Answer]:
    """By the id of their section."""
    return _answers_in(get_language())


@cache
def _answers_in(language: str | None) -> dict[str, Answer]:
    sections = SECTION.findall(render_to_string("help/answers.html"))
    return {name: Answer(mark_safe(question), mark_safe(html.strip())) for name, question, html in sections}
