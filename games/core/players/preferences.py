"""A player's preferences, such as the theme and the animation speed."""

from typing import Any, Literal, TypedDict, cast, get_args

from django.conf import settings

from games.rules.rule_sets import CLASSIC, RULE_SETS
from games.web.api.fields import RequestBody, StrictBoolean, StrictChoice, StrictList, StrictString

Theme = Literal["auto", "light", "dark"]
Felt = Literal["green", "blue", "red", "slate", "plum"]
Back = Literal["lattice", "stripes", "stars", "plain"]
Speed = Literal["slow", "normal", "fast", "off"]

MOST_PROMPTS = 32


class Preferences(TypedDict):
    language: str
    theme: Theme
    table: Felt
    speed: Speed
    back: Back
    rules: str
    large_print: bool
    four_colour: bool
    left_handed: bool
    hide_clock: bool
    sound: bool
    auto_play: bool
    taught: list[str]


DEFAULTS = Preferences(
    language="auto",
    theme="auto",
    table="green",
    speed="normal",
    back="lattice",
    rules=CLASSIC.name,
    large_print=False,
    four_colour=False,
    left_handed=False,
    hide_clock=False,
    sound=False,
    auto_play=False,
    taught=[],
)


class PreferenceChanges(RequestBody):
    language = StrictChoice(
        ["auto", *dict(settings.LANGUAGES)], required=False, help_text="auto follows the browser"
    )
    theme = StrictChoice(get_args(Theme), required=False)
    table = StrictChoice(get_args(Felt), required=False)
    speed = StrictChoice(get_args(Speed), required=False)
    back = StrictChoice(get_args(Back), required=False)
    rules = StrictChoice(list(RULE_SETS), required=False, help_text="What New game offers first")
    large_print = StrictBoolean(required=False)
    four_colour = StrictBoolean(required=False)
    left_handed = StrictBoolean(required=False)
    hide_clock = StrictBoolean(required=False)
    sound = StrictBoolean(required=False)
    auto_play = StrictBoolean(required=False)
    taught = StrictList(
        child=StrictString(max_length=24),
        max_length=MOST_PROMPTS,
        required=False,
        help_text="Prompts already shown",
    )


def combine(older: dict[str, Any], newer: dict[str, Any]) -> dict[str, Any]:
    """Newer choices override older ones. The lists of prompts already shown are joined."""
    taught = sorted({*older.get("taught", []), *newer.get("taught", [])})
    return {**older, **newer, "taught": taught[:MOST_PROMPTS]}


def with_defaults(chosen: dict[str, Any]) -> Preferences:
    return cast(Preferences, {**DEFAULTS, **chosen})
