import pytest

from games.rules.cards import pile_of
from games.rules.deal import deal, random_seed, tidy_seed
from games.rules.errors import BadSeed, IllegalMove, NotAMove
from games.rules.moves import play
from games.rules.outlook import is_dead, is_safe, is_stuck
from games.rules.table import Table

TABLE = Table.from_text("7/3/0,0,1,0/9S8D,9H,TC,/8S//2C")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("wf", "waste is empty"),
        ("4f", "column is empty"),
        ("41", "column is empty"),
        ("rf", "starts with the base rank"),
        ("2f", "builds up in suit"),
        ("r4", "Only the waste"),
        ("24", "Only the waste"),
        ("12", "moves whole"),
        ("r3", "Colours alternate"),
        ("r1", "builds down"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(TABLE, move)


def test_an_empty_reserve_and_talon_refuse():
    table = TABLE._replace(reserve=(), talon=())
    with pytest.raises(IllegalMove, match="reserve is empty"):
        play(table, "r1")
    with pytest.raises(IllegalMove, match="both empty"):
        play(table, "s")


@pytest.mark.parametrize("text", ["", "11", "f1", "5f", "S", "wr", "s2", "undo"])
def test_bad_notation_is_not_a_move(text):
    with pytest.raises(NotAMove):
        play(TABLE, text)


@pytest.mark.parametrize("typed", [" Hello  World", "hello\u00a0world\r\n", "ＨＥＬＬＯ\tworld"])
def test_ways_of_typing_a_seed_are_one_deal(typed):
    assert tidy_seed(typed) == "hello world"


@pytest.mark.parametrize("typed", ["", "  ", "x" * 65, "a\0b", "a\x7f", "\ud800", "ß" * 33])
def test_bad_seeds(typed):
    with pytest.raises(BadSeed):
        tidy_seed(typed)


def test_a_random_seed_is_tidy_and_long():
    seed = random_seed()
    assert tidy_seed(seed) == seed
    assert len(bytes.fromhex(seed)) == 16
    assert deal(seed, 1) != deal(random_seed(), 1)


@pytest.mark.parametrize(
    ("column", "dead"), [("8H7S6H", True), ("8H7S6D", False), ("9H8S7H", False), ("", False)]
)
def test_dead_columns(column, dead):
    assert is_dead(pile_of(column), "7") == dead


@pytest.mark.parametrize(("card", "safe"), [("8H", True), ("9H", False), ("7D", False), ("8C", False)])
def test_safe_cards(card, safe):
    assert is_safe(TABLE._replace(foundations=(2, 0, 1, 1)), card) == safe


def test_a_gap_that_only_a_coming_waste_card_can_fill_is_not_stuck():
    assert not is_stuck(Table.from_text("7/1/0,0,1,0/2C,4C,TC,///QC"))
    assert is_stuck(Table.from_text("7/1/0,0,1,0/2C,4C,TC,5S///QC"))
