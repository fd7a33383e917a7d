"""Names for players and their devices."""

import secrets
import unicodedata

from django.utils.translation import gettext as _

from games.errors import Invalid

LONGEST_NAME = 24

ADJECTIVES = """Amber Bold Brisk Calm Clever Dapper Daring Deft Eager Gallant Gentle Golden Hardy Jolly Keen Lively
Lucky Mellow Merry Nimble Noble Patient Plucky Quiet Rosy Silver Steady Sunny Swift Velvet Wily Witty"""
ANIMALS = """Badger Beaver Crane Curlew Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibis Jackdaw Kestrel Lark
Lynx Magpie Marten Moose Newt Otter Owl Panda Plover Puffin Raven Robin Seal Stoat Walrus Wren"""
# The first match wins: Edge also calls itself Chrome, and Chrome also calls itself Safari.
BROWSERS = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")
# These would reorder the text around a name.
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def nickname() -> str:
    return f"{secrets.choice(ADJECTIVES.split())} {secrets.choice(ANIMALS.split())}"


def clean_name(typed: str) -> str:
    kept = "".join(c for c in typed if unicodedata.bidirectional(c) not in DIRECTION_CONTROLS)
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if any(unicodedata.category(c) == "Cc" for c in name):
        raise Invalid(_("A name cannot contain control characters."))
    if not any(map(_is_visible, name)) or len(name) > LONGEST_NAME:
        raise Invalid(_("A name has 1 to 24 characters."))
    return name


def _is_visible(character: str) -> bool:
    return not unicodedata.category(character).startswith(("M", "Z", "Cf")) and character not in BLANK_LETTERS


def device_label(user_agent: str) -> str:
    """Enough to tell one's own devices apart. The header itself is not kept."""
    browser = next((name for mark, name in BROWSERS.items() if mark in user_agent), None)
    system = next((name for name in SYSTEMS if name in user_agent), None)
    return ", ".join(filter(None, (browser, system))) or "API"
