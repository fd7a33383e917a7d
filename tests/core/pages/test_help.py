"""Follow the rules page word for word, and the engine agrees."""

import random

import pytest
from django.templatetags.static import static

from games.rules.cards import SUITS, height, rank_above
from games.rules.deal import deal
from games.rules.moves import legal_moves, play, why_illegal
from games.rules.outlook import is_dead
from games.rules.rule_sets import CLASSIC, RULE_SETS
from games.rules.table import Table
from tests.core.pages.markup import cards_in, html_of, text_of

pytestmark = pytest.mark.django_db

BASE = "7"
ORDER = "A23456789TJQK"


def pictured_move(figure, rules=CLASSIC):
    """A table that holds just what the picture shows, and the move that its arrow makes."""
    source, target = figure.findall(".//div[@data-place]")
    place, cards, onto = source.get("data-place"), cards_in(source), cards_in(target)
    home = target.get("data-place") == "foundation"
    top = onto if home else cards if place == "foundation" else ()
    columns = {"column": cards, "run": (rank_above(cards[0][0]) + "C", *cards)}
    table = Table(
        base=BASE,
        draw=3,
        foundations=tuple(height(top[0], BASE) + 1 if top and top[0][1] == s else 0 for s in SUITS),
        columns=(columns.get(place, ()), () if home else onto, (), ()),
        reserve=cards if place == "reserve" else (),
        talon=cards if place == "waste" else (),
        turned=int(place == "waste"),
        rules=rules,
        redeals=rules.redeals and rules.redeals + 1 - int(figure.get("data-passes", 1)),
    )
    if target.get("data-place") == "stock":
        return table, "s"
    source = "1" if place in columns else cards[0][1] if place == "foundation" else place[0]
    return table, source + ("f" if home else "2") + (f":{len(cards)}" if place == "run" else "")


def examples_on(client, path):
    return [
        figure for figure in html_of(client.get(path)).iter("figure") if figure.find(".//strong") is not None
    ]


@pytest.mark.parametrize(("path", "count"), [("/help", 12), ("/help/tips", 3)])
def test_the_engine_agrees_with_every_pictured_move(client, path, count):
    figures = examples_on(client, path)

    assert len(figures) == count
    for figure in figures:
        verdict = "Not allowed" if why_illegal(*pictured_move(figure)) else "Allowed"
        assert text_of(figure.find(".//strong")) == verdict, text_of(figure)


@pytest.mark.parametrize("name", list(RULE_SETS)[1:])
def test_the_engine_agrees_with_the_help_for_each_rule_set(client, name):
    figures = list(html_of(client.get("/help/rule-sets")).find(f".//section[@id='{name}']").iter("figure"))
    allowed = [text_of(figure.find(".//strong")) == "Allowed" for figure in figures]

    assert allowed == [not why_illegal(*pictured_move(figure, RULE_SETS[name])) for figure in figures]
    assert allowed != [not why_illegal(*pictured_move(figure)) for figure in figures]


def test_the_move_called_fatal_kills_its_column(client):
    [figure] = [figure for figure in examples_on(client, "/help/tips") if "fatal" in text_of(figure)]
    table, move = pictured_move(figure)

    assert not is_dead(table.columns[1], BASE)
    assert is_dead(play(table, move).columns[1], BASE)


def test_the_pictured_table_is_a_real_deal_and_the_pictured_order_fills_a_foundation(client):
    opening, order, *_ = html_of(client.get("/help")).iter("figure")
    table = play(deal("hello", 3), "s")

    face_up = {*table.foundation("H"), table.waste[-1], table.reserve[-1], *(c for [c] in table.columns)}
    assert set(cards_in(opening)) == face_up | {"back"}
    assert cards_in(order) == table._replace(foundations=(0, 0, 13, 0)).foundation("H")


class Reader:
    """Plays from the page's sentences alone, with none of the engine's logic. Each is quoted where it is used."""

    def __init__(self, page, table):
        self.page, self.base, self.draw = page, table.base, table.draw
        self.home = {suit: list(table.foundation(suit)) for suit in SUITS}
        self.piles = {str(n): list(column) for n, column in enumerate(table.columns, 1)}
        self.piles |= {"r": list(table.reserve), "w": [], "s": list(table.stock)}
        assert self.told("The reserve holds 13 cards.", len(self.piles["r"]) == 13)
        assert self.told("The other 34 cards are the stock", len(self.piles["s"]) == 34)
        assert self.told(
            "Its rank is the base rank", [c[0] for p in self.home.values() for c in p] == [self.base]
        )

    def told(self, sentence, outcome):
        assert sentence in self.page
        return outcome

    def goes_home(self, card):
        if not (pile := self.home[card[1]]):
            return self.told("Each foundation starts with the base rank", card[0] == self.base)
        follows = pile[-1][0] + card[0] in ORDER + self.told("Ace follows King.", "A")
        return self.told("builds up in its own suit, one rank at a time", follows)

    def fits(self, card, last):
        lower = card[0] + last[0] in ORDER + self.told("King goes on Ace.", "A")
        return self.told(
            "one rank lower and of the other colour", lower and (card[1] in "DH") != (last[1] in "DH")
        )

    def lifted(self, source, target):
        pile = self.piles[source]
        if source in "wr":
            return self.told("You may play the top card of the waste or the reserve", pile[-1:])
        if target == "f":
            return self.told("A column’s last card may go to its foundation.", pile[-1:])
        return self.told("A column moves onto another whole, or not at all", pile[:])

    def allows(self, source, target):
        if source == target or not (cards := self.lifted(source, target)):
            return False
        if target == "f":
            return self.goes_home(cards[0])
        if not self.piles[target]:
            return self.told("only the waste’s top card may fill it", source == "w")
        return self.told("the deepest, is the one that must fit", self.fits(cards[0], self.piles[target][-1]))

    def moves(self):
        turn = self.told(
            "Passes are free and unlimited.", ["s"] if self.piles["s"] or self.piles["w"] else []
        )
        return sorted([a + b for a in "1234rw" for b in "1234f" if self.allows(a, b)] + turn)

    def turn(self):
        stock, waste = self.piles["s"], self.piles["w"]
        if stock:
            count = self.told("or fewer if fewer remain", min(self.draw, len(stock)))
            waste += self.told("The last card turned is on top.", [stock.pop() for _ in range(count)])
        else:
            self.piles |= self.told("turns the waste over to be the stock again", {"s": waste[::-1], "w": []})

    def move(self, source, target):
        cards = self.lifted(source, target)
        del self.piles[source][-len(cards) :]
        (self.home[cards[0][1]] if target == "f" else self.piles[target]).extend(cards)
        if source in "1234" and not self.piles[source] and self.piles["r"]:
            self.piles[source] = self.told(
                "the reserve’s top card takes its place at once", [self.piles["r"].pop()]
            )


def test_a_reader_of_the_rules_and_the_engine_play_the_same_games(client):
    page, dice, gaps = text_of(html_of(client.get("/help"))), random.Random(1), 0
    for number in range(60):
        table = deal(f"help{number}", draw=1 + number % 3)
        reader = Reader(page, table)
        for _ in range(250):
            moves = legal_moves(table)
            assert reader.moves() == moves
            if not moves:
                break
            move = dice.choice([move for move in moves if move != "s"] or moves)
            reader.turn() if move == "s" else reader.move(*move)
            table = play(table, move)
            assert [*map(tuple, reader.piles.values())] == [
                *table.columns,
                table.reserve,
                table.waste,
                table.stock,
            ]
            gaps += not all(table.columns)
    assert gaps, "no game outlasted its reserve"


@pytest.mark.parametrize("path", ["/help", "/help/tips", "/help/questions"])
def test_the_help_needs_no_script(client, path):
    html = html_of(client.get(path))

    # The one script only keeps the player's colours up to date.
    assert [
        script.get("src") for script in html.iter("script") if not script.get("type").endswith("json")
    ] == [static("js/player/every-page.js")]
    assert len(html.findall(".//article//h2")) >= 7


@pytest.mark.parametrize("path", ["/help", "/help/questions"])
def test_the_help_admits_what_the_coach_sees(client, path):
    assert "coach can see the face-down cards" in text_of(html_of(client.get(path)))
