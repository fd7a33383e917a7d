"""Find deals of a wanted difficulty, by counting how often the simulated players win them.

A deal may only suit or trip one player's habits, so it makes a grade only if every player agrees.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import sqrt
from typing import NamedTuple

from games.bots.game import CAREFUL, CASUAL, HASTY, RANDOM, Player, games
from games.rules.deal import deal
from games.rules.moves import Move, play_all
from games.rules.table import Table
from games.solver.steps import Steps, run_to_end

# A deal's win rate is checked after each of these numbers of plays. Most deals fail the first check, which is cheap.
CHECKPOINTS = {CASUAL: (10, 40, 150, 400, 1000), RANDOM: (50, 300), HASTY: (50, 300), CAREFUL: (10, 40)}
LEAST_CAREFUL_RATE = 0.15  # so that skill can win the deal
EASY_FROM = 0.4  # a deal that the casual player must win this often must be won by random moves too


class Band(NamedTuple):
    """A range of win rates, as fractions."""

    lowest: float
    highest: float

    def admits(self, rate: float, plays: int) -> bool:
        """Whether a rate measured over this many plays is within one standard error of the band."""
        nearest = min(max(rate, self.lowest), self.highest)
        return abs(rate - nearest) <= sqrt(nearest * (1 - nearest) / plays)


class Grade(NamedTuple):
    """A difficulty. The casual player's band defines it, and sets the band of each player who is not given one."""

    draw: int
    casual: Band
    careful: Band | None = None

    def bands(self) -> dict[Player, Band]:
        """The quickest players come first."""
        lowest, highest = self.casual
        easy = lowest >= EASY_FROM
        return {
            CASUAL: self.casual,
            RANDOM: Band(lowest**2 / 2 if easy else 0.0, min(1.0, highest + 0.02)),
            # This player has few choices, so it wins most deals either always or never. Its band must be wide.
            HASTY: Band(0.75 * lowest if easy else 0.0, min(1.0, 1.8 * highest)),
            CAREFUL: self.careful or Band(max(lowest, LEAST_CAREFUL_RATE), min(1.0, 2 * sqrt(highest))),
        }


def graded(candidates: Iterable[str], grade: Grade) -> Iterator[str]:
    """Yield the seeds whose deals have the grade's win rates and are proven winnable."""
    return (seed for seed in candidates if run_to_end(makes_grade(seed, grade)))


def makes_grade(seed: str, grade: Grade) -> Steps[bool]:
    table = deal(seed, grade.draw)
    for player, band in grade.bands().items():
        if not (yield from _wins_within(band, player, table)):
            return False
    return winning_line(table) is not None


def _wins_within(band: Band, player: Player, table: Table) -> Steps[bool]:
    attempts = games(player, table, _grading_luck(table))
    wins, played, in_all = 0, 0, CHECKPOINTS[player][-1]
    for plays in CHECKPOINTS[player]:
        for game in islice(attempts, plays - played):
            wins += game.won
            yield
        played = plays
        if not band.admits(wins / plays, plays):
            return False
        # Stop early if the final rate will be inside the band whatever happens in the remaining plays.
        if band.lowest <= wins / in_all and (wins + in_all - played) / in_all <= band.highest:
            return True
    return False


def winning_line(table: Table) -> list[Move] | None:
    """Return the careful player's first win of the grading plays, after checking it on the rules engine."""
    for game in islice(games(CAREFUL, table, _grading_luck(table)), CHECKPOINTS[CAREFUL][-1]):
        if game.won and play_all(table, game.moves).won:
            return game.moves
    return None


def _grading_luck(table: Table) -> str:
    """To measure a deal without selection bias, play it with any `luck` other than this one."""
    return f"grading {table.text()}"
