"""The rules agree with Racing Demon's help."""

import pytest

from games.rules import demon
from tests.core.pages.markup import cards_in, html_of, text_of
from tests.core.pages.test_help import examples_on, pictured_move

pytestmark = pytest.mark.django_db

PAGE = "/help/racing-demon"


def test_the_rules_agree_with_every_pictured_move(client):
    figures, [dealt] = examples_on(client, PAGE), demon.deal("any", 1, 3, [13]).tables

    assert len(figures) == 6
    for figure in figures:
        shown, move = pictured_move(figure)
        piles = cards_in(figure.findall(".//div[@data-place]")[1]) if move[1] == "f" else ()
        reserve = dealt.reserve + shown.reserve
        table = dealt._replace(columns=shown.columns, reserve=reserve, talon=shown.talon, turned=shown.turned)
        state = demon.Round(tuple(piles), (0,) * len(piles), (table,), (False,))
        verdict = "Not allowed" if demon.why_illegal(state, 0, move) else "Allowed"
        assert text_of(figure.find(".//strong")) == verdict, text_of(figure)
        assert demon.place_was_taken(state, 0, move) == ("got there first" in text_of(figure))


def test_the_picture_and_the_numbers_are_those_of_the_rules(client):
    html = html_of(client.get(PAGE))
    text, shared = text_of(html), cards_in(html.find(".//figure/div/div"))

    assert (len(shared), sum(card[1] == "H" for card in shared)) == (4, 2)
    assert f"a reserve of {demon.RESERVE_SIZES[0]} to {demon.RESERVE_SIZES[-1]} cards" in text
    assert f"12 cards home and 4 in the reserve make {12 - 4 * demon.RESERVE_PENALTY} points" in text
    assert (demon.QUIET_SECONDS, "nobody has scored for a minute" in text) == (60, True)
