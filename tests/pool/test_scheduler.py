import pytest

from games.pool import scheduler
from games.pool.scheduler import JobRequest, Scheduler
from games.rules.deal import deal
from games.solver.solve import solve, solve_in_steps

STEP_SECONDS = 1 / 64
clock = [0.0]


def takes(steps):
    for _ in range(steps):
        clock[0] += STEP_SECONDS
        yield
    return steps


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(scheduler, "perf_counter", lambda: clock[0])
    monkeypatch.setattr(scheduler, "resolve_name", lambda name: takes)
    return Scheduler()


def add(queue, key, player, steps):
    queue.add(JobRequest(key, player, "takes", (steps,)))


def run(queue, steps):
    """The keys of the jobs that finish."""
    return [done[0] for _ in range(steps) if queue.jobs and (done := queue.step())]


def test_a_short_job_goes_ahead_of_long_ones_even_those_of_its_own_player(queue):
    for number in range(4):
        add(queue, f"long {number}", "ada", 1000)
    assert run(queue, 100) == []
    add(queue, "short", "ada", 3)
    assert run(queue, 4) == ["short"]


def test_a_job_that_can_wait_gets_only_the_time_that_no_other_wants(queue):
    for key in ("first analysis", "second analysis"):
        queue.add(JobRequest(key, "ben", "takes", (2,), can_wait=True))
    assert run(queue, 1) == []
    add(queue, "long", "ada", 100)
    assert run(queue, 101) == ["long"]
    assert run(queue, 5) == ["first analysis", "second analysis"]


def test_a_newcomer_does_not_wait_for_another_players_new_jobs(queue):
    for number in range(4):
        add(queue, f"new {number}", "ada", 1000)
    add(queue, "easy", "ben", 0)
    assert run(queue, 2) == ["easy"]


def test_two_players_share_the_time_equally_however_many_jobs_each_has(queue):
    for number in range(4):
        add(queue, f"many {number}", "ada", 1000)
    add(queue, "one", "ben", 100)
    assert run(queue, 195) == []
    assert run(queue, 10) == ["one"]


def test_a_player_who_joins_a_job_does_not_wait_behind_its_owners_others(queue):
    add(queue, "first", "ada", 1000)
    add(queue, "shared", "ada", 100)
    queue.add(JobRequest("shared", "ben"))
    assert run(queue, 120) == ["shared"]
    queue.add(JobRequest("shared", "cy"))
    assert list(queue.jobs) == ["first"]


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
