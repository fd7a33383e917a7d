"""Names for players and their devices."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from django.utils.translation import gettext as _

from games.db.ids import digest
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
EMOJI_STYLES = "\ufe0e\ufe0f"


def nickname() -> str:
    return f"{secrets.choice(ADJECTIVES.split())} {secrets.choice(ANIMALS.split())}"


def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    kept = "".join(c for c in typed if unicodedata.bidirectional(c) not in DIRECTION_CONTROLS)
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if any(unicodedata.category(c) == "Cc" for c in name):
        raise Invalid(_("A name cannot contain control characters."))
    if not any(map(_is_visible, name)) or len(name) > longest:
        raise Invalid(_("A name has 1 to %(longest)s characters.") % {"longest": longest})
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Names that a reader would take for the same have the same key."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        c
        for c in folded
        if unicodedata.category(c) not in ("Zs", "Cf") and c not in BLANK_LETTERS + EMOJI_STYLES
    )


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """The names by player id. Players who share a name each get a number after it, which is the same in every list."""
    shown = dict(names)
    for digits in range(2, 20):
        counts = Counter(map(name_key, shown.values()))
        if len(counts) == len(shown):
            break
        shown |= {
            player: numbered(names[player], player, digits)
            for player, name in shown.items()
            if counts[name_key(name)] > 1
        }
    return shown


def numbered(name: str, player_id: int, digits: int) -> str:
    return f"{name} #{str(int(digest(f'name {player_id}'), 16))[-digits:]}"


def _is_visible(character: str) -> bool:
    return not unicodedata.category(character).startswith(("M", "Z", "Cf")) and character not in BLANK_LETTERS


def device_label(user_agent: str) -> str:
    """Enough to tell one's own devices apart. The header itself is not kept."""
    browser = next((name for mark, name in BROWSERS.items() if mark in user_agent), None)
    system = next((name for name in SYSTEMS if name in user_agent), None)
    return ", ".join(filter(None, (browser, system))) or "API"
