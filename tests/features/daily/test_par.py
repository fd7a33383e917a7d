"""Par: the search for it, and who may see it."""

from datetime import UTC, datetime
from random import Random

import pytest

from games.core.solving.pool import pool
from games.rules.deal import deal, deck_for
from games.rules.moves import TURN, legal_moves, play, play_all
from games.solver.par import shortest
from games.solver.solve import solve_within
from games.solver.steps import run_to_end
from games.web.errors import Busy
from tests.api import ok
from tests.reference import golden
from tests.solver.tables import laid_out

SEED, DRAW, WIN = golden("a win", 3)


def fewest_card_moves(table):
    """Breadth first, on the rules engine, with no pruning."""
    layer, seen = [table], {table}
    for depth in range(100):
        following = []
        for each in layer:  # it grows, since a turn is free
            if each.won:
                return depth
            if TURN in legal_moves(each) and (turned := play(each, TURN)) not in seen:
                seen.add(turned)
                layer.append(turned)
        for each in layer:
            following += [play(each, move) for move in legal_moves(each) if move != TURN]
        layer = [each for each in dict.fromkeys(following) if each not in seen]
        seen.update(layer)
    raise AssertionError("It cannot be won.")


@pytest.mark.parametrize("width", [1, 5000])
@pytest.mark.slow
def test_the_true_shortest_win_lies_between_the_bound_and_the_line(monkeypatch, width):
    monkeypatch.setattr(shortest, "SEARCHES", [(width, weights) for _, weights in shortest.SEARCHES])
    random, needing_packs = Random(16), 0
    while needing_packs < 15:
        table = laid_out(random, 11)
        first = solve_within(table, 10_000)
        if first.verdict != "winnable":
            continue
        found, fewest = run_to_end(shortest.shortest_win(table, first.moves)), fewest_card_moves(table)
        assert play_all(table, found.moves).won
        assert found.lower_bound <= fewest <= found.card_moves
        assert width == 1 or found.lower_bound == found.card_moves
        needing_packs += fewest > 52 - table.home


def test_par_waits_for_the_attempt_or_the_close_and_its_line_for_the_close(
    player, friend, tuesday, solver, time_machine
):
    def par_of(each, query=""):
        return ok(each.get(f"/daily/{tuesday}{query}"))["par"]

    assert par_of(player) is None
    game = player.play(player.start(daily=tuesday), WIN[:-1])
    assert par_of(player) is None
    player.play(game, WIN[-1:])
    par, table = par_of(player), deal(SEED, DRAW)
    assert (par["moves"], par["coach"]["moves"], par["deck"]) == ([], [], None)
    assert par_of(friend) is par_of(player, "?par=false") is None
    assert ok(player.get(f"/daily/{tuesday}"))["last_closed"] == "2027-01-04"
    count = par["card_moves"]
    time_machine.move_to(datetime(2027, 1, 6, 12, tzinfo=UTC))
    par = par_of(friend)
    assert (par, par["card_moves"], par["deck"]) == (par_of(player), count, list(deck_for(SEED)))
    assert play_all(table, par["moves"]).won
    first = solve_within(table, 1_000_000).moves
    assert 51 <= par["lower_bound"] <= par["card_moves"] < sum(move != TURN for move in first)
    assert par["card_moves"] == sum(move != TURN for move in par["moves"])
    assert par["proven"] == (par["lower_bound"] == par["card_moves"])
    assert play_all(table, par["coach"]["moves"]).home == par["coach"]["home"]


def test_a_busy_solver_leaves_out_par_and_nothing_else(player, tuesday, monkeypatch):
    def refuse(*arguments, **options):
        raise Busy

    monkeypatch.setattr(pool, "run", refuse)
    daily = ok(player.get("/daily/2027-01-01"))
    assert (daily["par"], daily["draw"]) == (None, DRAW)
