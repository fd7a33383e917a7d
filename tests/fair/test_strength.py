"""Which choices strength rates, and how it turns them into a win rate."""

from random import Random

import numpy as np
import pytest

from games.bots.game import CAREFUL, CASUAL, games
from games.fair.strength.choices import RatedChoice, first_choices, rated_choices, sums_of
from games.fair.strength.estimate import COACH_WIN_RATE, ERRORS_EACH_WAY, FEWEST_GAMES, Sums, estimate
from games.rules.deal import DRAWS, deal
from games.rules.moves import play_all
from games.solver.steps import run_to_end
from scripts.coach.fit_strength import Observed, fit_errors, fit_line
from scripts.coach.players import FITTED, HELD_OUT
from scripts.coach.strength_games import KINDS

OPENING = deal("c1", 3)
FIRST_MOVE = ["s"] * 9 + ["wf"]


def rated(opening, log, gave_up=True):
    return run_to_end(rated_choices(opening, log, gave_up))


def casual_moves(opening):
    return next(games(CASUAL, opening, "strength")).moves


@pytest.mark.parametrize("draw", DRAWS)
def test_undoing_and_redoing_changes_nothing(draw):
    opening, rng, log = deal("c12", draw), Random(draw), []
    moves = casual_moves(opening)
    for count, move in enumerate(moves[:-1], 1):
        back = rng.randrange(min(count, 4) + 1)
        log += [move, *["undo"] * back, *["redo"] * back]
    assert rated(opening, [*log, moves[-1]]) == rated(opening, moves) != []


def test_a_second_choice_at_a_table_is_not_rated():
    other = casual_moves(OPENING)
    made = list(first_choices(OPENING, [*FIRST_MOVE, *["undo"] * len(FIRST_MOVE), *other]))
    assert [each.move for each in made if each.table == OPENING] == ["wf"]


def test_no_choice_is_rated_while_an_undo_has_shown_a_face_down_card():
    opening = deal("x0", 1)
    seen, other = casual_moves(opening)[:60], next(games(CAREFUL, opening, "strength")).moves
    smallest = len(play_all(opening, seen).reserve)
    first = list(first_choices(opening, seen))[:-1]
    made = list(first_choices(opening, [*seen, *["undo"] * len(seen), *other]))
    assert made[: len(first)] == first
    assert max(len(each.table.reserve) for each in made[len(first) :]) == smallest < 11


def test_stopping_gives_away_what_was_left_unless_the_clock_stopped_the_game():
    *before, stop = rated(OPENING, FIRST_MOVE)
    assert before == rated(OPENING, FIRST_MOVE, gave_up=False)
    sums = sums_of(3, [stop])
    assert sums.given == sums.stake > 0


def test_the_order_of_the_face_down_cards_changes_nothing():
    shuffled = OPENING._replace(reserve=OPENING.reserve[-2::-1] + OPENING.reserve[-1:])
    assert rated(shuffled, FIRST_MOVE) == rated(OPENING, FIRST_MOVE)


def test_a_random_choice_gives_away_what_is_at_stake():
    chances = [0.6, 0.5, 0.1]
    sums = sums_of(3, [RatedChoice(chances, played, 9) for played in chances])
    assert sums.given == pytest.approx(sums.stake) != 0


def test_one_choice_of_all_or_nothing_does_not_outweigh_ten_others():
    ordinary = [RatedChoice([0.9, 0.7], 0.7, 9)] * 10
    sums = sums_of(3, [*ordinary, RatedChoice([1.0, 0.0, 0.0, 0.0], 1.0, 0)])
    assert sums.stake < 1.2 * sums_of(3, ordinary).stake


@pytest.mark.parametrize("draw", DRAWS)
def test_giving_more_away_lowers_the_estimate_and_more_games_narrow_it(draw):
    found = [estimate([Sums(draw, given, 1.0)] * 10) for given in (0, 0.2, 0.5, 1, 3)]
    assert found == sorted(found, reverse=True)
    assert all(0 <= each.low <= each.win_rate < each.high <= 1 for each in found)
    assert found[0].win_rate <= COACH_WIN_RATE
    more = estimate([Sums(draw, 0.2, 1.0)] * 20)
    assert found[1].low < more.low < more.high < found[1].high


def test_too_few_games_or_too_little_at_stake_gives_no_estimate():
    assert estimate([Sums(3, 1.0, 5.0)] * (FEWEST_GAMES - 1)) is None
    assert estimate([Sums(3, 0.0, 0.0)] * 20) is None


def test_the_fit_finds_a_known_curve():
    shares, draws = np.tile(np.linspace(0.1, 0.5, 10), 3), np.repeat(DRAWS, 10)
    names, rates = np.full(30, "any"), (0.9 - np.sqrt(0.2 * (2 + draws) * shares)) ** 2
    observed = Observed(names, draws, names, shares, np.ones(30), rates)
    assert fit_line(observed) == (0.9, {1: 0.6, 2: 0.8, 3: 1.0})


def test_the_fitted_interval_holds_on_the_kind_of_deal_with_the_largest_errors():
    draws, difficulties = (np.repeat(column, 500) for column in zip(*KINDS, strict=True))
    worst, stakes = (draws == 3) & (difficulties == "easy"), np.full(len(draws), 50.0)
    errors = np.random.default_rng(0).normal(0.1 * worst, 0.06)
    noise, styles = fit_errors(Observed(difficulties, draws, difficulties, stakes, stakes, stakes), errors)
    margin = ERRORS_EACH_WAY * np.sqrt(styles[3] ** 2 + noise**2 / 50)
    assert np.mean(abs(errors[worst]) <= margin) == pytest.approx(0.9, abs=0.01)


def test_the_benchmark_has_no_family_of_the_fit():
    assert not {each.family for each in FITTED} & {each.family for each in HELD_OUT}
