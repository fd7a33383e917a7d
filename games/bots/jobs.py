"""The jobs that the server gives to the simulated players. They run in the solver's worker processes."""

import hmac
from itertools import islice

from games.bots.game import CAREFUL, CASUAL, games
from games.bots.grading import Band, Grade, makes_grade
from games.bots.pace import paced
from games.bots.rivals import RIVALS
from games.fair.autoplay import autoplay
from games.rules.deal import deal
from games.rules.moves import TURN, Move, play_all
from games.rules.stock import waste_sizes
from games.rules.table import Table
from games.solver.greedy import quick_win
from games.solver.steps import Steps, run_to_end

MOST_CANDIDATES = 20_000  # each weekday's band is normally met within a few hundred
TRIES_FOR_A_WIN = 300


def warm_up() -> None:
    """Compile the players, or load them from the cache. They share one compiled function, so one game is enough."""
    next(games(CASUAL, deal("warm up", 3), "warm up"))


def daily_seed(key: bytes, draw: int, easiest: float, hardest: float) -> Steps[str]:
    """Return the first seed derived from `key` whose deal passes `fits_daily`."""
    if not 0 <= hardest < easiest <= 1:
        raise ValueError("Win rates are fractions, and the easiest is the higher one.")
    candidates = (hmac.digest(key, str(n).encode(), "sha256").hex()[:32] for n in range(MOST_CANDIDATES))
    for seed in candidates:
        if (yield from fits_daily(seed, draw, easiest, hardest)):
            return seed
    raise LookupError(f"No deal at draw {draw} is won {hardest:.1%} to {easiest:.1%} of the time.")


def fits_daily(seed: str, draw: int, easiest: float, hardest: float) -> Steps[bool]:
    """Whether the deal makes the grade whose casual win rate is from `hardest` to `easiest`."""
    return makes_grade(seed, Grade(draw, Band(hardest, easiest)))


def easy_win(table: Table) -> Steps[tuple[Move, ...] | None]:
    """A win by greedy play or by the careful player, checked on the rules engine. None does not prove a loss."""
    if line := quick_win(table):
        return line
    for game in islice(games(CAREFUL, table, table.text(), knows_stock=True), TRIES_FOR_A_WIN):
        if game.won and play_all(table, game.moves).won:
            return tuple(game.moves)
        yield
    return None


def recording(seed: str, draw: int, strength: str) -> list[tuple[str, int]]:
    """Play one game as a computer rival. Return a (move, milliseconds since the previous move) pair for each move."""
    return run_to_end(recording_in_steps(seed, draw, strength))


def recording_in_steps(seed: str, draw: int, strength: str, twin: str = "") -> Steps[list[tuple[str, int]]]:
    """Computers of one strength play different games of a deal if their `twin` differs."""
    if strength not in RIVALS:
        raise ValueError(f"A rival's strength is one of: {', '.join(RIVALS)}.")
    rival, table, luck = RIVALS[strength], deal(seed, draw), f"{strength} rival {seed}{twin}"
    if rival.player:
        moves = next(games(rival.player, table, luck)).moves
    else:
        one_pass = len(waste_sizes(table))  # it must see the stock before it can use its order
        moves = [TURN] * one_pass + (yield from autoplay(table)).moves
    return list(paced(moves, rival.pace, luck))
