import csv

import pytest

from games.core.solving.jobs import decide
from games.features.coach import judge
from games.rules.deal import deal
from games.rules.moves import play_all
from games.solver.answer import Answer
from games.solver.solve import solve
from games.web.errors import Busy
from games.web.pool.workers import Pool
from tests.api import ok, refusal
from tests.reference import DATA, golden


@pytest.fixture
def undecided(solver, monkeypatch):
    """The tables that reached a solver which decides none."""
    tables = []

    def run(job, table, *others, requester):
        if job is not decide:
            return Pool.run(solver, job, table, *others)
        tables.append(table)
        return Answer("unknown", (), 1, 1.0)

    monkeypatch.setattr(judge.pool, "run", run)
    return tables


@pytest.fixture
def searches(solver, monkeypatch):
    """The tables that reached the solver."""
    tables = []

    def counted(job, table, *others, requester):
        if job is not decide:
            return Pool.run(solver, job, table, *others)
        tables.append(table)
        return Pool.run(solver, job, table, 30)  # no budget runs out, however loaded the machine

    monkeypatch.setattr(judge.pool, "run", counted)
    return tables


def ask(player, game, what):
    return ok(player.post(f"/games/{game['id']}/{what}"))


def thrown_away(player):
    seed, draw, moves = golden("reserve, stock and waste empty")
    return player.play(player.start(seed=seed, draw=draw), moves), moves


@pytest.mark.parametrize("quarter", range(4))
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_following_hints_wins_100_deals_out_of_100_with_one_search_each(player, searches, quarter):
    rows = [row for row in csv.DictReader((DATA / "verdicts.csv").open()) if row["verdict"] == "winnable"]
    for row in rows[:100][quarter::4]:
        game = player.start(seed=row["seed"], draw=int(row["draw"]))
        while game["status"] == "playing":
            hint = ask(player, game, "hint")
            assert (hint["verdict"], hint["version"], hint["guess"]) == ("winnable", game["version"], False)
            assert [move for move in hint["moves"] if move != "s"] == hint["moves"][-1:]
            game = player.play(game, hint["moves"])
        assert (game["status"], game["assisted"]) == ("won", True)
    assert len(searches) == 25


def test_turning_past_the_hinted_card_needs_no_new_search(player, searches):
    game = player.start(seed="c1", draw=1)
    while (hint := ask(player, game, "hint"))["moves"][0] != "s":
        game = player.play(game, hint["moves"])
    game = player.play(game, [*hint["moves"][:-1], "s"])
    again = ask(player, game, "hint")
    assert again["verdict"] == "winnable"
    assert len(again["moves"]) < 20  # a nearer card, and not once more round the stock
    assert len(searches) == 1


def test_a_lost_deal(player, searches):
    game = player.play(player.start(seed="c3", draw=3), "s s")
    hint, review = ask(player, game, "hint"), ask(player, game, "review")
    assert (hint["verdict"], hint["moves"]) == ("lost", [])
    assert (review["verdict"], review["deal"], review["losing_move"], review["better"]) == (
        "lost",
        "lost",
        None,
        None,
    )


def test_the_review_finds_the_first_move_after_which_no_win_exists(player, searches):
    game, moves = thrown_away(player)
    game = player.play(game, "undo redo")
    review, opening = ask(player, game, "review"), deal(game["seed"], 1)
    index = review["losing_move"]
    assert (review["moves"], review["verdict"], review["deal"]) == (moves, "lost", "winnable")
    assert play_all(opening, moves[:index] + review["better"]).won
    assert solve(play_all(opening, moves[: index + 1]), 30).verdict == "lost"
    searched = len(searches)
    assert ask(player, game, "review") == review
    assert len(searches) == searched
    rewound = player.play(game, ["undo"] * (len(moves) - index))
    assert player.play(rewound, review["better"])["status"] == "won"


def test_a_player_who_resigned_too_early_is_shown_the_win(player, searches):
    review = ask(player, player.resign(player.play(player.start(seed="c1", draw=1), "s")), "review")
    assert (review["verdict"], review["losing_move"], review["better"]) == ("winnable", None, None)
    assert play_all(deal("c1", 1), review["moves"] + review["finish"]).won


def test_reviewing_a_finished_game_does_not_mark_it(player, searches):
    seed, draw, moves = golden("a win", 3)
    game = player.play(player.start(seed=seed, draw=draw), moves)
    review = ask(player, game, "review")
    assert (review["verdict"], review["losing_move"]) == ("winnable", None)
    assert refusal(player.post(f"/games/{game['id']}/hint")) == (409, "game_over")
    assert player.read(game) == game


@pytest.mark.parametrize("what", ["hint", "review"])
def test_asking_marks_the_game_and_an_assisted_win_opens_the_next_level(player, searches, what):
    game = player.start(level=1)
    ask(player, game, what)
    marked = player.read(game)
    assert (marked["assisted"], marked["version"], marked["revision"]) == (True, 0, 1)
    player.win(game)
    assert player.start(level=2)["level"] == 2


def test_an_unknown_verdict_offers_a_guess_and_blames_no_move(player, undecided):
    game = player.play(player.start(seed="c2", draw=3), "s")
    hint, review = ask(player, game, "hint"), ask(player, game, "review")
    assert (hint["verdict"], hint["guess"]) == ("unknown", True)
    assert (review["verdict"], review["deal"], review["losing_move"]) == ("unknown", "unknown", None)
    assert player.play(game, hint["moves"])["card_moves"] == 1


def test_an_undecided_table_is_not_searched_again_and_its_guess_claims_no_win(player, undecided):
    for number in range(10):
        game = player.start(seed=f"c{number}", draw=1)
        hint = ask(player, game, "hint")
        assert ask(player, game, "hint") == hint
        assert "win" not in hint["why"]
        assert "regroups" not in hint["why"]
    assert len(undecided) <= 10


def test_a_move_is_not_blamed_without_a_proof(player, monkeypatch):
    game, _moves = thrown_away(player)

    def only_the_deal(job, table, seconds, requester):
        return solve(table, 30) if table == deal(game["seed"], 1) else Answer("unknown", (), 1, 1.0)

    monkeypatch.setattr(judge.pool, "run", only_the_deal)
    review = ask(player, game, "review")
    assert (review["verdict"], review["deal"], review["losing_move"]) == ("lost", "winnable", None)
    assert review["last_winnable"] is not None


def test_a_busy_solver_does_not_mark_the_game(player, monkeypatch):
    def busy(*args, requester):
        raise Busy

    monkeypatch.setattr(judge.pool, "run", busy)
    game = player.start(seed="c1")
    response = player.post(f"/games/{game['id']}/hint")
    assert (refusal(response), response["Retry-After"]) == ((503, "busy"), "2")
    assert player.read(game) == game
