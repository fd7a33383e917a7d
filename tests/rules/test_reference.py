import pytest

from games.core.play.serializers import table_json
from games.rules import deal as deals
from games.rules.moves import legal_moves, play, play_all
from games.rules.outlook import is_stuck
from tests.reference import FAMILY_GAMES, FAMILY_PERFT, GOLDEN_GAMES, PERFT, opening_of


def name_of(row):
    return f"{row.get('rules', 'classic')}-{row['seed']}-{row['draw']}"


@pytest.mark.parametrize("game", GOLDEN_GAMES + FAMILY_GAMES, ids=name_of)
def test_golden_game(game):
    for check in game["checks"]:
        table = play_all(opening_of(game), game["moves"].split()[: check["after"]])
        assert table_json(table) == {"redeals": None, **check["table"]}
        assert is_stuck(table) == check["stuck"]


@pytest.mark.parametrize("row", PERFT + FAMILY_PERFT, ids=name_of)
def test_perft(row):
    ways = {opening_of(row): 1}
    for expected in row["counts"]:
        following = {}
        for table, count in ways.items():
            for move in legal_moves(table):
                after = play(table, move)
                following[after] = following.get(after, 0) + count
        ways = following
        assert sum(ways.values()) == expected


def test_a_new_version_of_the_rules_deals_the_same_cards(monkeypatch):
    before = deals.deck_for("hello")
    monkeypatch.setattr(deals, "RULES_VERSION", deals.RULES_VERSION + 1)
    assert deals.deck_for("hello") == before
