import pytest

from games.rules.deal import deal
from games.rules.moves import legal_moves, play, play_all
from games.rules.outlook import is_stuck
from games.store.view import table_view
from tests.reference import GOLDEN_GAMES, PERFT


@pytest.mark.parametrize("game", GOLDEN_GAMES, ids=lambda game: f"{game['seed']}-{game['draw']}")
def test_golden_game(game):
    for check in game["checks"]:
        table = play_all(deal(game["seed"], game["draw"]), game["moves"].split()[: check["after"]])
        assert table_view(table) == check["table"]
        assert is_stuck(table) == check["stuck"]


@pytest.mark.parametrize("row", PERFT, ids=lambda row: f"{row['seed']}-{row['draw']}")
def test_perft(row):
    ways = {deal(row["seed"], row["draw"]): 1}
    for expected in row["counts"]:
        following = {}
        for table, count in ways.items():
            for move in legal_moves(table):
                after = play(table, move)
                following[after] = following.get(after, 0) + count
        ways = following
        assert sum(ways.values()) == expected
