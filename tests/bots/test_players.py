"""The simulated players keep the rules, repeat themselves, and differ in strength."""

import csv
from itertools import islice

import pytest

from games.bots.game import CAREFUL, CASUAL, HASTY, RANDOM, games, win_rate
from games.features.levels.catalogue import seeds_of
from games.rules.deal import DRAWS, deal
from games.rules.moves import play_all
from games.rules.outlook import is_stuck
from games.rules.table import Table
from tests.reference import DATA

PLAYERS = [RANDOM, HASTY, CASUAL, CAREFUL]
each_player = pytest.mark.parametrize("player", PLAYERS, ids=lambda player: player.name)


@each_player
@pytest.mark.parametrize("draw", DRAWS)
def test_every_game_replays_on_the_engine_and_ends_won_or_stuck(player, draw):
    endings = set()
    # Random moves seldom win a random deal at draw 3, so some deals are a level's.
    for number, seed in enumerate([*(f"replay {n}" for n in range(50)), *seeds_of(5)[:30]]):
        table = deal(seed, draw)
        game = next(games(player, table, f"luck {number}"))
        end = play_all(table, game.moves)
        assert end.home == game.home
        assert game.won or is_stuck(end)
        endings.add(game.won)
    assert endings == {True, False}


@each_player
def test_a_game_can_be_taken_up_half_way(player):
    for number in range(30):
        opening = deal(f"half way {number}", 2)
        moves = next(games(CASUAL, opening, "first half")).moves
        table = play_all(opening, moves[: len(moves) // 2])
        game = next(games(player, table, "second half"))
        assert play_all(table, game.moves).home == game.home


@each_player
def test_the_same_luck_gives_the_same_games_and_other_luck_others(player):
    def series(luck):
        return list(islice(games(player, deal("level5-1", 3), luck), 20))

    assert series("one") == series("one")
    assert series("one") != series("two")
    assert len(set(series("one"))) > 1


@each_player
def test_nobody_wins_a_deal_that_is_known_to_be_lost(player):
    with (DATA / "verdicts.csv").open() as rows:
        lost = [row for row in csv.DictReader(rows) if row["verdict"] == "lost"]
    assert len(lost) > 100
    assert not any(win_rate(player, deal(row["seed"], int(row["draw"])), "luck", 1) for row in lost)


def test_looking_ahead_helps_and_a_higher_draw_hurts():
    def rate(player, draw, deals):
        return sum(win_rate(player, deal(f"any {n}", draw), str(n), 1) for n in range(deals)) / deals

    assert 0.40 < rate(CASUAL, 1, 500) < 0.60
    assert 0.10 < rate(CASUAL, 2, 500) < 0.22
    assert 0.02 < rate(CASUAL, 3, 2000) < 0.05
    assert rate(CAREFUL, 3, 400) > 0.12


def test_the_careful_player_does_not_bury_a_suit():
    # With base 7, 6H on 8H 7S is legal and fatal. Only the cards that matter are on this table.
    table = Table.from_text("7/1/0,0,1,0/8H7S,2C,2S,4C/4S/7C6H/")
    first_card_moves = {
        next(move for move in game.moves if move != "s") for game in islice(games(CAREFUL, table, "x"), 30)
    }
    assert "w1" not in first_card_moves
    assert any(game.moves[0] == "w1" for game in islice(games(CASUAL, table, "x"), 30))


@each_player
def test_no_column_grows_past_what_the_solver_can_describe(player):
    # Columns 2 and 4 fit together, and would make 27 cards.
    long = "3C2DACKDQSJHTS9D8S7H6S5D4S3D2SAHKCQHJCTH9C8H7S"
    table = Table.from_text(f"7/2/1,2,0,0/QC,6D5C4H3S,2CADKSQDJS,{long}//ASTC6H8CKH2H4D6CJD/5S4CTD3H9S5H9H")
    for game in islice(games(player, table, "x"), 50):
        end = play_all(table, game.moves)
        assert end.home == game.home
        assert max(map(len, end.columns)) <= 26
    with pytest.raises(ValueError, match="more than 26"):
        next(games(player, play_all(table, ["24"]), "x"))
