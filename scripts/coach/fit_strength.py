"""Fits the curve that turns the chance that a player gave away into a win rate, from simulated players' games.

python -m scripts.coach.fit_strength
"""

from random import Random
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from games.fair.strength.estimate import (
    COACH_WIN_RATE,
    CURVE,
    ERRORS_EACH_WAY,
    FEWEST_GAMES,
    GAMES_USED,
    INSIDE,
    LEAST_STAKE,
    LEAST_WIN_RATE,
    Curve,
)
from games.rules.deal import DRAWS
from scripts.coach.players import FITTED, Simulated
from scripts.coach.strength_games import KINDS, Record, records_for_command, samples

Numbers = NDArray[np.float64]

ROUNDS = 12
SIZES = (FEWEST_GAMES, 10, GAMES_USED)
TOPS, SLOPES = np.arange(0.7, 1.3, 0.01), np.arange(0.3, 1.8, 0.02)
NOISES, STYLES = np.arange(0.1, 1.0, 0.02), np.arange(0.01, 0.2, 0.0025)


class Observed(NamedTuple):
    """Each array has an item for each set of games, all by one player at one draw and difficulty."""

    player: NDArray[np.str_]
    draw: Numbers
    difficulty: NDArray[np.str_]
    share: Numbers
    stake: Numbers
    win_rate: Numbers

    def only(self, wanted: NDArray[np.bool_]) -> "Observed":
        return Observed._make(column[wanted] for column in self)

    def errors(self, top: float, slope: float | Numbers) -> Numbers:
        root = np.clip(top - np.sqrt(slope * self.share), LEAST_WIN_RATE**0.5, COACH_WIN_RATE**0.5)
        return root - np.sqrt(self.win_rate)


def observe(records: dict[Simulated, Record]) -> Observed:
    rng, rows = Random(0), []
    for player, record in records.items():
        true_rate = record.win_rate
        for draw, difficulty in KINDS:  # people keep to one kind of deal, so a set does not mix them
            played = record.of_kind(draw, difficulty)
            for size in SIZES:
                for games in samples(played, size, rng):
                    if (stake := sum(game.stake for game in games)) >= LEAST_STAKE:
                        share = sum(game.given for game in games) / stake
                        rows.append((player.name, draw, difficulty, share, stake, true_rate))
    return Observed._make(map(np.array, zip(*rows, strict=True)))


def fit_line(observed: Observed) -> tuple[float, dict[int, float]]:
    """The top and the slopes with the least squared error."""
    by_draw = [observed.only(observed.draw == draw) for draw in DRAWS]
    costs = np.array(
        [[(each.errors(top, SLOPES[:, None]) ** 2).sum(axis=1) for each in by_draw] for top in TOPS]
    )
    best = costs.min(axis=2).sum(axis=1).argmin()
    return _plain(TOPS[best]), dict(zip(DRAWS, map(_plain, SLOPES[costs[best].argmin(axis=1)]), strict=True))


def unseen_errors(observed: Observed) -> Numbers:
    """Each player's errors are from a line fitted without them, as a person's are."""
    errors = np.zeros_like(observed.share)
    for player in set(observed.player):
        top, slopes = fit_line(observed.only(observed.player != player))
        own = observed.player == player
        errors[own] = observed.only(own).errors(top, np.array([slopes[draw] for draw in observed.draw[own]]))
    return errors


def fit_errors(observed: Observed, errors: Numbers) -> tuple[float, dict[int, float]]:
    """The likeliest noise and styles, widened until the interval holds often enough on every kind of deal."""

    def cost(noise: float, draw: int) -> Numbers:
        variance = STYLES[:, None] ** 2 + noise**2 / observed.stake[observed.draw == draw]
        costs: Numbers = (np.log(variance) + errors[observed.draw == draw] ** 2 / variance).sum(axis=1)
        return costs

    noise = min(NOISES, key=lambda noise: sum(cost(noise, draw).min() for draw in DRAWS))
    styles = {draw: STYLES[cost(noise, draw).argmin()] for draw in DRAWS}

    def widening(draw: int, difficulty: str) -> float:
        kind = (observed.draw == draw) & (observed.difficulty == difficulty)
        margins = ERRORS_EACH_WAY * np.sqrt(styles[draw] ** 2 + noise**2 / observed.stake[kind])
        return float(np.quantile(abs(errors[kind]) / margins, INSIDE))

    most = max(widening(*kind) for kind in KINDS)
    return _plain(most * noise), {draw: _plain(most * style) for draw, style in styles.items()}


def _plain(number: float) -> float:
    return round(float(number), 4)


def main() -> None:
    observed = observe(records_for_command(FITTED, ROUNDS, __doc__))
    curve = Curve(*fit_line(observed), *fit_errors(observed, unseen_errors(observed)))
    CURVE.write_bytes(msgspec.json.encode(curve) + b"\n")
    print(curve)


if __name__ == "__main__":
    main()
