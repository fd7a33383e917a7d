"""How a player likes the table."""

from typing import Any, Literal, TypedDict, cast, get_args

from django.http import HttpRequest

from games.players.identity import visitor
from games.players.models import Player
from games.web.fields import Body, Flag, Many, OneOf, Text

Theme = Literal["auto", "light", "dark"]
Felt = Literal["green", "blue", "red", "slate", "plum"]
Speed = Literal["slow", "normal", "fast", "off"]

MOST_PROMPTS = 32


class Preferences(TypedDict):
    theme: Theme
    table: Felt
    speed: Speed
    four_colour: bool
    left_handed: bool
    hide_clock: bool
    sound: bool
    auto_play: bool
    taught: list[str]


DEFAULTS = Preferences(
    theme="auto",
    table="green",
    speed="normal",
    four_colour=False,
    left_handed=False,
    hide_clock=False,
    sound=False,
    auto_play=False,
    taught=[],
)


class PreferenceChanges(Body):
    theme = OneOf(get_args(Theme), required=False)
    table = OneOf(get_args(Felt), required=False)
    speed = OneOf(get_args(Speed), required=False)
    four_colour = Flag(required=False)
    left_handed = Flag(required=False)
    hide_clock = Flag(required=False)
    sound = Flag(required=False)
    auto_play = Flag(required=False)
    taught = Many(
        child=Text(max_length=24), max_length=MOST_PROMPTS, required=False, help_text="Prompts already shown"
    )


def combine(older: dict[str, Any], newer: dict[str, Any]) -> dict[str, Any]:
    """The newer choice wins, and a prompt once shown stays shown."""
    taught = sorted({*older.get("taught", []), *newer.get("taught", [])})
    return {**older, **newer, "taught": taught[:MOST_PROMPTS]}


def with_defaults(chosen: dict[str, Any]) -> Preferences:
    return cast(Preferences, {**DEFAULTS, **chosen})


def preferences_for(request: HttpRequest) -> Preferences:
    who = visitor(request)
    chosen = who and Player.objects.filter(pk=who.player_id).values_list("preferences", flat=True).first()
    return with_defaults(chosen or {})
