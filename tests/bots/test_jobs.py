"""Daily deals and computer rivals."""

import hashlib
import hmac
from statistics import mean

import pytest

from games.bots import jobs
from games.bots.game import CAREFUL, CASUAL, play_out, win_rate
from games.bots.grading import Band, Grade, graded, winning_line
from games.bots.rivals import RIVALS
from games.fair.autoplay import autoplay
from games.rules.deal import deal, tidy_seed
from games.rules.moves import play_all
from games.rules.outlook import is_stuck
from games.solver.steps import run_to_end


@pytest.mark.parametrize(
    ("draw", "easiest", "hardest"), [(1, 1.0, 0.8), (2, 0.7, 0.45), (3, 0.4, 0.2), (3, 0.06, 0.01)]
)
def test_a_daily_deal_is_winnable_and_as_hard_as_asked(draw, easiest, hardest):
    seed = run_to_end(jobs.daily_seed(b"key", draw, easiest, hardest))
    table = deal(seed, draw)
    assert seed == tidy_seed(seed) == run_to_end(jobs.daily_seed(b"key", draw, easiest, hardest))
    assert play_all(table, winning_line(table)).won
    assert hardest * 0.8 < win_rate(CASUAL, table, "fresh", 3000) < easiest * 1.2
    assert win_rate(CAREFUL, table, "fresh", 40) > 0


def test_a_daily_deal_is_the_first_fit_among_the_keyed_hashes():
    candidates = [hmac.new(b"key", str(n).encode(), hashlib.sha256).hexdigest()[:32] for n in range(500)]
    first = next(graded(candidates, Grade(2, Band(0.2, 0.4))))
    assert run_to_end(jobs.daily_seed(b"key", 2, 0.4, 0.2)) == first
    assert run_to_end(jobs.daily_seed(b"another key", 2, 0.4, 0.2)) != first


def test_a_band_that_no_deal_fits_is_an_error_and_not_an_endless_search(monkeypatch):
    monkeypatch.setattr(jobs, "MOST_CANDIDATES", 50)
    with pytest.raises(LookupError):
        run_to_end(jobs.daily_seed(b"key", 3, 1.0, 0.99))


@pytest.mark.parametrize(("easiest", "hardest"), [(0.2, 0.4), (40, 20), (0.5, -1)])
def test_a_band_must_be_two_fractions_in_order(easiest, hardest):
    with pytest.raises(ValueError, match="fractions"):
        run_to_end(jobs.daily_seed(b"key", 3, easiest, hardest))


def test_a_lost_deal_never_makes_a_grade():
    anything = Band(0, 1)
    assert list(graded(["c0"], Grade(3, anything, anything))) == []


@pytest.mark.parametrize("strength", RIVALS)
@pytest.mark.slow
def test_a_recording_is_a_whole_legal_game_at_a_human_pace(strength):
    for number in range(6 if RIVALS[strength].player else 3):
        seed, draw = f"race {number}", 1 + number % 3
        recording = jobs.recording(seed, draw, strength)
        end = play_all(deal(seed, draw), [move for move, _ in recording])
        assert end.won or is_stuck(end)
        assert all(type(ms) is int and 200 <= ms <= 25_000 for _, ms in recording)
        assert len({ms for _, ms in recording}) > len(recording) / 2
    assert recording == jobs.recording(seed, draw, strength)


def test_a_stronger_rival_gets_more_cards_home_and_wins_sooner():
    def measure(strength):
        homes, winning_times = [], []
        for number in range(100):
            recording = jobs.recording(f"race {number}", 2, strength)
            homes.append(play_all(deal(f"race {number}", 2), [move for move, _ in recording]).home)
            if homes[-1] == 52:
                winning_times.append(sum(ms for _, ms in recording))
        return mean(homes), mean(winning_times)

    homes, times = zip(*map(measure, ("easy", "medium", "hard")), strict=True)
    assert homes[0] < homes[1] < homes[2]
    assert 15 * 60_000 > times[0] > times[1] > times[2] > 2 * 60_000


def test_the_expert_looks_through_the_stock_and_then_plays_as_the_coach_does():
    moves, table = [move for move, _ in jobs.recording("race 1", 3, "expert")], deal("race 1", 3)
    assert play_all(table, moves[:12]).stock == ()
    assert moves == ["s"] * 13 + run_to_end(autoplay(table)).moves


def test_an_unknown_strength_is_refused():
    with pytest.raises(ValueError, match="easy, medium, hard"):
        jobs.recording("hello", 3, "impossible")


def test_warming_up_leaves_nothing_to_compile():
    jobs.warm_up()
    jobs.recording("hello", 3, "hard")
    assert len(play_out.signatures) == 1
