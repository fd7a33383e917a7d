"""A small neural network that estimates a position's chance from what shows. `scripts/coach/train.py` trains it.

It only adds and multiplies, in a fixed order, so its answer is the same on every machine.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.fair.features import FEATURES, MOST_FEATURES, list_features
from games.fair.frontier import cards_key
from games.fair.vectors import WIDTH, feed_forward, sum_rows
from games.solver.cardset import Words
from games.solver.compiled import jitable
from games.solver.position import Deal, Position, reserve_top
from games.solver.transpositions import scramble

Floats = NDArray[np.float32]

# Both hidden layers have `WIDTH` units. The weights are one matrix: a row for each feature, and then these rows.
SECOND_LAYER = FEATURES
SECOND_BIAS = SECOND_LAYER + WIDTH
OUTPUT = SECOND_BIAS + 1
OUTPUT_BIAS = OUTPUT + 1
ROWS = OUTPUT_BIAS + 1

STEPS_PER_UNIT = 1024  # the files hold each weight as a whole number of steps
_REMEMBERED = 1 << 14  # estimates; the searches for one table meet many positions again


class Network(NamedTuple):
    weights: Floats
    order: Words  # of the talon
    features: Words  # of the position last estimated
    layers: Floats  # its sums in each hidden layer
    keys: Words  # of the positions remembered
    estimates: Floats


def weights_file(draw: int) -> Path:
    return Path(__file__).parent / "data" / f"network-draw-{draw}.npz"


@cache
def weights_for(draw: int) -> Floats:
    with np.load(weights_file(draw)) as stored:
        return aligned(np.divide(stored["weights"], STEPS_PER_UNIT, dtype=np.float32))


def aligned(weights: Floats) -> Floats:
    """A copy in which each row fills two of the processor's 64-byte cache lines, and does not straddle three."""
    room = np.empty(weights.size + 16, np.float32)
    start = -room.ctypes.data % 64 // room.itemsize
    room[start : start + weights.size] = weights.ravel()
    return room[start : start + weights.size].reshape(weights.shape)


def network_of(weights: Floats, order: Words) -> Network:
    features, layers = np.zeros(MOST_FEATURES, np.int64), np.zeros((2, WIDTH), np.float32)
    return Network(
        weights, order, features, layers, np.zeros(_REMEMBERED, np.int64), np.empty(_REMEMBERED, np.float32)
    )


@jitable
def estimate(network: Network, deal: Deal, position: Position) -> float:
    """Return the log odds of a win."""
    key = scramble(scramble(cards_key(position) + position.reach) + reserve_top(deal, position))
    slot = key & _REMEMBERED - 1
    if network.keys[slot] != key:
        features = list_features(deal, network.order, position, network.features)
        network.keys[slot], network.estimates[slot] = key, log_odds(network, features)
    return float(network.estimates[slot])


@jitable
def log_odds(network: Network, features: int) -> float:
    weights, first, second = network.weights, network.layers[0], network.layers[1]
    sum_rows(first, weights, network.features, features)
    feed_forward(second, weights, first, SECOND_LAYER)
    total = weights[OUTPUT_BIAS, 0]
    for unit in range(WIDTH):
        total += max(second[unit], np.float32(0)) * weights[OUTPUT, unit]
    return float(total)


@jitable
def chance_of(log_odds: float) -> float:
    """The logistic function. `math.exp` can differ between machines, so this uses (1 + x/n)ⁿ."""
    odds = 1 + min(abs(log_odds), 20) / 1024
    for _ in range(10):
        odds *= odds
    return (odds if log_odds > 0 else 1) / (1 + odds)
