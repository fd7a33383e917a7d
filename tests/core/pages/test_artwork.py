import gzip
import re
from typing import get_args
from xml.etree import ElementTree

from games.core.pages.menu import places
from games.core.players.preferences import Back
from games.rules.cards import ALL_CARDS, RANKS, SUITS
from scripts.artwork.cards import IMAGES, sheets

FRONTEND = IMAGES.parents[1]
ICON_NAMED = re.compile(
    r"""(?:\bicon\("|\b(?:symbol|icon): "|icons\.svg' %}#|icon\.html" with name=")([a-z-]+)"""
)


def ids_in(name):
    return [tag.get("id") for tag in ElementTree.parse(IMAGES / name).iter() if tag.get("id")]


def test_the_shipped_cards_are_what_their_sources_draw():
    for name, text in sheets().items():
        assert (IMAGES / name).read_text(encoding="utf-8") == text, "Run python -m scripts.artwork.cards"


def test_every_deck_and_back_that_a_player_can_choose_is_drawn():
    assert ids_in("large-cards.svg") == [f"card-{card}" for card in ALL_CARDS]
    assert ids_in("backs.svg") == [f"back-{back}" for back in get_args(Back)[1:]]


def test_every_card_is_drawn_from_parts_that_exist():
    ids = ids_in("cards.svg")
    wanted = [f"card-{card}" for card in (*ALL_CARDS, "back")]
    wanted += [f"rank-{rank}" for rank in RANKS] + [f"suit-{suit}" for suit in SUITS]

    assert len(ids) == len(set(ids))
    assert {*wanted, *re.findall(r'href="#([^"]+)"', sheets()["cards.svg"])} <= set(ids)


def test_a_number_card_has_as_many_pips_as_its_rank():
    symbols = {tag.get("id"): tag for tag in ElementTree.fromstring(sheets()["cards.svg"]).iter()}
    for count, rank in enumerate(RANKS[:10], 1):
        for suit in SUITS:
            outline = symbols[f"suit-{suit}"][0].get("d").lstrip("M0123456789. ")
            paths = symbols[f"card-{rank}{suit}"].iterfind(".//*[@fill='currentColor']")
            assert (
                sum(path.get("d", "").count(outline) for path in paths) == count + 1
            )  # and one beside the rank


def test_the_cards_are_light_enough_for_a_first_visit():
    assert len(gzip.compress(sheets()["cards.svg"].encode())) < 12_000


def test_every_icon_asked_for_exists():
    sources = [*FRONTEND.rglob("*.js"), *FRONTEND.rglob("*.html")]
    asked = {name for source in sources for name in ICON_NAMED.findall(source.read_text(encoding="utf-8"))}

    assert len(asked) > 20
    assert asked | {place.icon for place in places()} <= set(ids_in("icons.svg"))
