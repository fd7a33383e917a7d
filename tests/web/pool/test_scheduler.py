from itertools import count

import pytest

from games.fair.judging import analyse
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import column_moves, play, play_all
from games.rules.outlook import is_shuffle
from games.rules.rule_sets import RULE_SETS
from games.solver import solve as solving
from games.solver.greedy import sensible_move
from games.solver.solve import solve, solve_in_steps, solve_within
from games.solver.steps import run_to_end
from games.web.pool import scheduler, shares
from games.web.pool.scheduler import JobRequest, Scheduler
from games.web.pool.shares import Asker

STEPS_A_SECOND = 256
ENDLESS = 10**9
ADA, BEN, THE_SERVER = Asker(1, "home"), Asker(2, "work"), Asker(None, "")
clock = [0.0]
keys = map(str, count())


def takes(steps):
    for step in range(steps):
        if step:
            yield
        clock[0] += 1 / STEPS_A_SECOND


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(scheduler, "perf_counter", lambda: clock[0])
    return Scheduler()


def add(queue, asker, steps, can_wait=False):
    queue.add(JobRequest(key := next(keys), asker, takes, (steps,), can_wait))
    return key


def run(queue, seconds):
    """The keys of the jobs that finish."""
    return [done[0] for _ in range(round(seconds * STEPS_A_SECOND)) if queue.jobs and (done := queue.step())]


def steps_until(queue, key):
    return next(step for step in range(1, 20_000) if (done := queue.step()) and done[0] == key)


def slowdown(queue, asker, seconds, can_wait=False):
    """How many times as long as alone a new job takes."""
    steps = round(seconds * STEPS_A_SECOND)
    return steps_until(queue, add(queue, asker, steps, can_wait)) / steps


HEAVY_USERS = {
    "one job": [ADA],
    "many jobs": [ADA] * 4,
    "many cookies": [Asker(10 + number, "home") for number in range(20)],
    "many addresses": [Asker(1, str(number)) for number in range(4)],
    "no cookie": [Asker(None, "home")] * 4,
    "the server": [THE_SERVER] * 2,
}


@pytest.mark.parametrize("askers", HEAVY_USERS.values(), ids=HEAVY_USERS)
@pytest.mark.parametrize("can_wait", [False, True])
def test_a_heavy_user_hardly_slows_a_bystanders_hint_or_analysis(queue, askers, can_wait):
    for asker in askers:
        add(queue, asker, ENDLESS, can_wait)
    run(queue, 10)
    assert slowdown(queue, BEN, 0.02) == 1
    assert slowdown(queue, BEN, 2, can_wait=True) < 1.15


@pytest.mark.parametrize("askers", HEAVY_USERS.values(), ids=HEAVY_USERS)
def test_one_who_has_only_just_begun_takes_no_more_than_half(queue, askers):
    for asker in askers:
        add(queue, asker, ENDLESS)
    assert slowdown(queue, BEN, 1, can_wait=True) <= 2.02


def test_use_is_remembered_from_one_short_job_to_the_next_even_with_new_cookies(queue):
    for player in range(10, 510):
        steps_until(queue, add(queue, Asker(player, "home"), 5))
    analysis, finished = add(queue, BEN, STEPS_A_SECOND, can_wait=True), []
    for player in range(1000, 1000 + round(1.15 * STEPS_A_SECOND)):
        if len(queue.jobs) < 5:
            add(queue, Asker(player, "home"), 5)
        finished += run(queue, 1 / STEPS_A_SECOND)
    assert analysis in finished


def test_a_heavy_user_yields_to_a_classmate(queue):
    add(queue, ADA, ENDLESS)
    run(queue, 10)
    assert slowdown(queue, Asker(3, ADA.address), 1, can_wait=True) < 1.15


@pytest.mark.parametrize("asker", [ADA, THE_SERVER])
def test_nobody_starves_however_many_light_users_follow_each_other(queue, asker):
    steps_until(queue, add(queue, asker, 10 * STEPS_A_SECOND))
    analysis, finished = add(queue, asker, STEPS_A_SECOND // 4, can_wait=True), []
    for player in range(10, 10 + 8 * STEPS_A_SECOND):
        if len(queue.jobs) < 2:
            add(queue, Asker(player, str(player)), STEPS_A_SECOND)
        finished += run(queue, 1 / STEPS_A_SECOND)
    assert analysis in finished


def test_two_heavy_users_share_equally_however_many_jobs_each_has(queue):
    for asker in (ADA, ADA, ADA, BEN):
        add(queue, asker, ENDLESS)
    run(queue, 20)
    *adas, bens = (job.seconds for job in queue.jobs.values())
    assert sum(adas) == pytest.approx(bens, rel=0.02)


def test_use_is_forgiven_and_then_forgotten(queue):
    steps_until(queue, add(queue, ADA, 10 * STEPS_A_SECOND))
    clock[0] += 60
    add(queue, BEN, ENDLESS)
    assert slowdown(queue, ADA, 1) <= 2.02
    clock[0] += shares.FORGET_SECONDS + 1
    queue.step()
    assert set(queue.shares.uses) == set(BEN.accounts())


def test_among_a_players_own_jobs_short_ones_come_first_and_those_that_can_wait_last(queue):
    analyses = [add(queue, ADA, 2, can_wait=True) for _ in range(2)]
    long = add(queue, ADA, STEPS_A_SECOND)
    assert run(queue, 0.5) == []
    short = add(queue, ADA, 3)
    assert run(queue, 1) == [short, long, *analyses]


def test_a_player_who_joins_a_job_does_not_wait_behind_its_owners_others(queue):
    first, shared = add(queue, ADA, ENDLESS), add(queue, ADA, 100)
    queue.add(JobRequest(shared, BEN))
    assert steps_until(queue, shared) <= 200
    queue.add(JobRequest(shared, Asker(3, "too late")))
    assert list(queue.jobs) == [first]


def test_a_job_that_a_whole_class_shares_gets_one_share(queue):
    shared = add(queue, ADA, ENDLESS)
    for pupil in range(10, 45):
        queue.add(JobRequest(shared, Asker(pupil, ADA.address)))
    assert slowdown(queue, Asker(3, ADA.address), 0.5) <= 2.02


@pytest.mark.slow
def test_an_analysis_pauses_at_every_move_even_of_a_run_that_goes_to_and_fro():
    opening = table = deal("c1", 3, RULE_SETS["relaxed"])
    line = []
    while not any(is_shuffle(table, move) for move in column_moves(table)):
        moves = sensible_move(table)
        assert moves
        table, line = play_all(table, moves), [*line, *moves]
    pauses = len(list(analyse(opening, Line.of(line))))
    for _ in range(200):
        line.append(next(move for move in column_moves(table) if is_shuffle(table, move)))
        table = play(table, line[-1])
    assert len(list(analyse(opening, Line.of(line)))) >= pauses + 300


def test_other_searches_cannot_change_the_answer_of_one_with_a_budget_in_nodes():
    table = deal("c0", 3)
    alone = solve_within(table, 500_000)

    def interrupted():
        steps = solve_in_steps(table, 600, most_nodes=500_000)
        while True:
            try:
                next(steps)
            except StopIteration as end:
                return end.value
            solving.start_of(solving.memory.transpositions).words.fill(0)
            yield solve_within(deal("c1", 3), 1000)

    answer = run_to_end(interrupted())
    assert (answer.verdict, answer.nodes) == (alone.verdict, alone.nodes)


def test_searches_that_take_turns_reach_the_verdicts_that_they_reach_alone():
    tables = [deal(f"hard-{number}", 3) for number in (125, 169)]
    running, verdicts = {table: solve_in_steps(table, 60) for table in tables}, {}
    while running:
        for table, steps in list(running.items()):
            try:
                next(steps)
            except StopIteration as end:
                verdicts[table] = end.value.verdict
                del running[table]
    assert (
        [verdicts[table] for table in tables]
        == [solve(table, 60).verdict for table in tables]
        == ["winnable", "lost"]
    )
