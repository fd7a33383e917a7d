"""Each achievement is earned by a line that just meets its terms, and not by one that just misses them."""

from xml.etree import ElementTree

import pytest

from games.core.pages.static import FOLDER
from games.core.store.models import Game
from games.features.you.achievements import ACHIEVEMENTS, Win
from games.features.you.plays import plays_of
from games.rules.line import Line
from games.rules.table import Table

BY_ID = {each.id: each for each in ACHIEVEMENTS}


def case(line, columns="KD,KD,KD,KD", reserve="KD", waste="", stock="", home="1,0,0,0", draw=1, **game):
    """The base rank is 7. Only the cards that matter are real, and the King of diamonds stands in for the rest."""
    table = Table.from_text(f"7/{draw}/{home}/{columns}/{reserve}/{waste}/{stock}")
    return Win(Game(draw=draw, **game), list(plays_of(table, Line.from_text(line))))


CHAIN = {"columns": "QC,KD,KD,KD", "reserve": "KDJCTC9C8C", "waste": "7H"}
CASES = {
    "wrap": (
        case("w1", "AS,KD,KD,KD", waste="KH"),
        case("w1", ",KD,KD,KD", reserve="", waste="KH"),
    ),
    "look_first": (
        case("s1 rf s1 wf", reserve="8C", stock="KDKDKD7H", draw=3),
        case("s1 wf s1", stock="KDKD7HKD", draw=3),
    ),
    "make_room": (
        case("w1 s1 r1", "QH,KD,KD,KD", reserve="TD", waste="JS", stock="KD"),
        case("w1 r2", "QH,JC,KD,KD", reserve="TD", waste="JS"),
    ),
    "reserve_first": (case("rf", reserve="7H", home="7,7,0,0"), case("rf", reserve="7H", home="7,7,0,1")),
    "chain": (case("rf rf rf rf 1f", **CHAIN), case("rf rf rf rf wf 1f", **CHAIN)),
    "whole_column": (case("12", "6H5S4H3S2HAS,7S,KD,KD"), case("12", "6H5S4H3S2H,7S,KD,KD")),
    "bridges": (
        case("w1 21 w1 31 w1 41", "QH,TH9S,7S6D,4D", reserve="KD8CKDKD", waste="5S8DJS"),
        case("w1 21 w1 31 w1 rf 41", "QH,TH9S,7S6D,4D", reserve="KD8CKDKD", waste="5S8DJS"),
    ),
    "four_bases": (case("wf", waste="7S", home="3,1,1,0"), case("wf", waste="7S", home="4,1,1,0")),
    "no_undo": (case("s1 wf", stock="7H", version=2), case("s1 wf", stock="7H", version=4)),
    "few_moves": (case("wf", waste="7H", card_moves=65), case("wf", waste="7H", card_moves=66)),
    "dig_down": (
        case("wf wf wf wf", waste="JCTC9C8C", draw=2),
        case("wf wf wf s1 wf", waste="TC9C8C", stock="JC", draw=2),
    ),
    "draw_three": (case("wf", waste="7H", draw=3), case("wf", waste="7H", draw=2)),
}


@pytest.mark.parametrize("name", BY_ID)
def test_it_is_earned_on_its_terms(name):
    met, missed = CASES[name]
    assert BY_ID[name].is_earned(met)
    assert not BY_ID[name].is_earned(missed)


def test_nothing_is_out_of_reach_at_draw_1_so_there_is_no_digging():
    assert not BY_ID["dig_down"].is_earned(case("wf wf wf wf", waste="JCTC9C8C"))


def test_each_has_an_icon():
    assert [tag.get("id") for tag in ElementTree.parse(FOLDER / "img/achievements.svg").getroot()] == [*BY_ID]
