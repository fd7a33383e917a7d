"""Names for players and their devices."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

import regex
from django.utils.translation import gettext as _

from games.web.errors import Invalid
from games.web.ids import digest

LONGEST_NAME = 24  # in characters as a reader counts them
CODE_POINTS_EACH = 10  # as in the longest emoji
LONGEST_KEY = 240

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
UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Z}\u2800]")
STACKED_ACCENTS = regex.compile(r"\p{Mn}{7}")  # they would run over the lines above and below
# Cyrillic and Greek letters that look Latin, as small letters or as capitals; and then apostrophes, quotes and dashes.
LOOK_ALIKES = str.maketrans(
    "авекмнорстухіјѕαβεζηικμνορτυχ’‘ʼʻ`′“”„‐‒–—−", "abekmhopctyxijsabezhikmnoptyx''''''\"\"\"-----"
)
LEET = str.maketrans("013457@$!", "oieastasi")
AS_HIRAGANA = {katakana: katakana - ord("ァ") + ord("ぁ") for katakana in range(ord("ァ"), ord("ヶ") + 1)}
NUMBERED = regex.compile(r"(.+?)\s*#([0-9]{2,})")


def nickname() -> str:
    return f"{secrets.choice(ADJECTIVES.split())} {secrets.choice(ANIMALS.split())}"


def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    kept = "".join(c for c in typed if unicodedata.bidirectional(c) not in DIRECTION_CONTROLS)
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if any(unicodedata.category(c) == "Cc" for c in name):
        raise Invalid(_("A name cannot contain control characters."))
    too_long = len(name) > longest * CODE_POINTS_EACH or _length(name) > longest
    if too_long or not regex.search(r"\P{M}", UNSEEN.sub("", name)):
        raise Invalid(_("A name has 1 to %(longest)s characters.") % {"longest": longest})
    if STACKED_ACCENTS.search(name):
        raise Invalid(_("That name has too many accents on one letter."))
    return name


def _length(name: str) -> int:
    """A flag or a syllable with its marks counts once, and a character with no width not at all."""
    return sum(not regex.fullmatch(r"\p{Cf}+", character) for character in regex.findall(r"\X", name))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Names that a reader would take for the same have the same key. Players' keys are stored."""
    folded = unicodedata.normalize("NFKC", name.replace("´", "'")).casefold().replace("i\u0307", "i")
    return unicodedata.normalize("NFC", UNSEEN.sub("", folded)).translate(LOOK_ALIKES)[:LONGEST_KEY]


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", regex.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)))


def are_variants(one: str, other: str) -> bool:
    """Whether two names differ only in signs, numbers, accents, repeats, kind of kana or digits for letters."""
    return not _bare_spellings(one).isdisjoint(_bare_spellings(other))


def _bare_spellings(name: str) -> set[str]:
    key = name_key(without_accents(name)).translate(AS_HIRAGANA)
    if not regex.search(r"\p{L}", key):
        return {regex.sub(r"(.)\1+", r"\1", regex.sub(r"\p{P}", "", key)) or key}
    # A digit or a sign at either end may stand for a letter, or be an ornament.
    start, end = (len(regex.findall(edge, key)[0]) for edge in (r"^\P{L}*", r"[^\p{L}\p{M}]*$"))
    cuts = {key[first : len(key) - last] for first in _cuts(start) for last in _cuts(end)}
    spellings = {key, *(cut.translate(LEET) for cut in cuts)}
    letters = (regex.sub(r"[^\p{L}\p{M}]|ー", "", each).replace("l", "i") for each in spellings)
    return {regex.sub(r"(.)\1+", r"\1", each) for each in letters}


def _cuts(ornament: int) -> set[int]:
    return {0, max(ornament - 1, 0), ornament}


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


def without_number(shown: str) -> tuple[str, str]:
    """Undo `numbered`: return the name and its digits, if it has any."""
    found = NUMBERED.fullmatch(shown.strip())
    return (found[1], found[2]) if found else (shown, "")


def device_label(user_agent: str) -> str:
    """Enough to tell one's own devices apart. The header itself is not kept."""
    browser = next((name for mark, name in BROWSERS.items() if mark in user_agent), None)
    system = next((name for name in SYSTEMS if name in user_agent), None)
    return ", ".join(filter(None, (browser, system))) or "API"
