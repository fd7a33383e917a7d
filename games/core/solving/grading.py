"""Finds deals of a difficulty, by counting the casual simulated player's wins. Importing this loads numba."""

from collections.abc import Iterator
from itertools import islice
from math import inf, sqrt
from time import monotonic

from games.bots import jobs as bots
from games.bots.game import CASUAL, Game, games
from games.bots.grading import Band
from games.core.solving.difficulty import WIN_RATES
from games.rules.deal import deal
from games.rules.moves import play_all
from games.rules.table import Table
from games.solver.cache import NotCompiled
from games.solver.steps import Steps

# The win rate is checked after each of these numbers of plays. Most deals fail an early check, which is cheap.
CHECKPOINTS = (2, 6, 16, 40, 100, 200, 400)
MARGIN = 3  # standard errors, so that luck seldom carries a deal into the band
INTERPRETED_SECONDS = 1.0  # then the job ends, because the next may find the player compiled


def graded_among(seeds: list[str], draw: int, difficulty: str, most: int) -> Steps[list[str]]:
    interpreted, found = not _players_are_compiled(), []
    deadline = monotonic() + INTERPRETED_SECONDS if interpreted else inf
    for seed in seeds:
        table = deal(seed, draw)
        plays = games(CASUAL, table, f"difficulty {seed}", interpreted=interpreted)
        if (yield from _wins_within(Band(*WIN_RATES[difficulty]), table, plays)):
            found.append(seed)
        if len(found) == most or monotonic() > deadline:
            break
    return found


def _players_are_compiled() -> bool:
    try:
        bots.warm_up()
    except NotCompiled:
        return False
    return True


def _wins_within(band: Band, table: Table, plays: Iterator[Game]) -> Steps[bool]:
    """One of the wins is played again on the rules engine, which proves that the deal can be won."""
    wins: list[Game] = []
    played, goal = 0, _well_inside(band, CHECKPOINTS[-1])
    for checkpoint in CHECKPOINTS:
        for game in islice(plays, checkpoint - played):
            if game.won:
                wins.append(game)
            yield
        played, rate = checkpoint, len(wins) / checkpoint
        lowest, highest = _well_inside(band, played)
        if lowest <= rate <= highest:
            return play_all(table, wins[0].moves).won
        if not goal.admits(rate, played):
            break
    return False


def _well_inside(band: Band, plays: int) -> Band:
    """The rates over this many plays that leave a margin at each end. With few plays there are none."""
    below, above = (MARGIN * sqrt(end * (1 - end) / plays) for end in band)
    return Band(band.lowest + below, band.highest - above)
