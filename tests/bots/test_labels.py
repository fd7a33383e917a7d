"""A deal's label is true for every player, and for one that shares no code with them."""

from random import Random
from statistics import mean

import pytest

from games.bots import jobs
from games.bots.game import CAREFUL, CASUAL, HASTY, RANDOM, win_rate
from games.bots.grading import Band, Grade, makes_grade
from games.features.daily.calendar import WEEK
from games.features.levels.catalogue import draw_of, seeds_of
from games.features.levels.grades import grade_of
from games.rules.deal import deal
from games.rules.moves import TURN, legal_moves, play
from games.rules.outlook import is_stuck
from games.solver.steps import run_to_end

WON_BY_RANDOM_MOVES = "9cf3ee9571b6a392f7cc4f21fe3ffc06"  # at draw 3, where it trips the casual player
GENTLE, HARD, FIENDISH = WEEK[0], WEEK[5], WEEK[6]


def wins_at_random(table, chance, hasty):
    while not table.won:
        moves = legal_moves(table)
        card_moves = [move for move in moves if move != TURN]
        if not card_moves and is_stuck(table):
            return False
        table = play(table, chance.choice(card_moves if hasty and card_moves else moves))
    return True


def rate_on_the_engine(table, plays, hasty):
    chance = Random(table.text())
    return mean(wins_at_random(table, chance, hasty) for _ in range(plays))


def test_a_deal_that_random_moves_win_is_not_hard():
    table = deal(WON_BY_RANDOM_MOVES, 3)
    assert HARD.hardest < win_rate(CASUAL, table, "fresh", 1000) < HARD.easiest
    assert rate_on_the_engine(table, 20, hasty=True) > 0.9
    assert not run_to_end(jobs.fits_daily(WON_BY_RANDOM_MOVES, 3, HARD.easiest, HARD.hardest))


def test_a_deal_that_only_suits_the_casual_player_is_not_easy():
    seed, grade = "level3-4642", grade_of(3)
    table = deal(seed, grade.draw)
    assert grade.casual.admits(win_rate(CASUAL, table, "fresh", 1000), 1000)
    assert rate_on_the_engine(table, 10, hasty=True) == 0
    assert not run_to_end(makes_grade(seed, grade))


@pytest.mark.parametrize("player", [RANDOM, HASTY, CASUAL, CAREFUL], ids=lambda player: player.name)
def test_any_one_player_can_refuse_a_deal(player, monkeypatch):
    seed, grade = seeds_of(1)[0], grade_of(1)
    assert run_to_end(makes_grade(seed, grade))
    bands = grade.bands() | {player: Band(0.0, 0.1)}
    monkeypatch.setattr(Grade, "bands", lambda self: bands)
    assert not run_to_end(makes_grade(seed, grade))


@pytest.mark.parametrize("player", [RANDOM, HASTY], ids=lambda player: player.name)
def test_the_random_players_win_as_often_as_random_moves_on_the_engine(player):
    tables = [deal(seed, draw_of(3)) for seed in Random(3).sample(seeds_of(3), 6)]
    on_the_engine = mean(rate_on_the_engine(table, 12, player == HASTY) for table in tables)
    assert mean(win_rate(player, table, "fresh", 200) for table in tables) == pytest.approx(
        on_the_engine, abs=0.15
    )


@pytest.mark.parametrize("hasty", [False, True])
@pytest.mark.parametrize(("level", "lowest", "highest"), [(1, 0.5, 1), (7, 0, 0.7), (12, 0, 0.2)])
@pytest.mark.slow
def test_random_moves_on_the_engine_agree_with_a_level(level, lowest, highest, hasty):
    for seed in Random(level).sample(seeds_of(level), 6):
        assert lowest <= rate_on_the_engine(deal(seed, draw_of(level)), 8, hasty) <= highest, seed


@pytest.mark.parametrize(
    ("plan", "lowest", "highest"), [(GENTLE, 0.3, 1), (HARD, 0, 0.5), (FIENDISH, 0, 0.3)]
)
@pytest.mark.slow
def test_random_moves_on_the_engine_agree_with_a_daily(plan, lowest, highest):
    for key in (b"one", b"two", b"three"):
        seed = run_to_end(jobs.daily_seed(key, plan.draw, plan.easiest, plan.hardest))
        for hasty in (False, True):
            assert lowest <= rate_on_the_engine(deal(seed, plan.draw), 10, hasty) <= highest, seed
