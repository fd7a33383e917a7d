"""A small neural network that estimates a position's chance from what shows. `scripts/coach/train.py` trains it.

It only adds and multiplies, in a fixed order, so its answer is the same on every machine.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.fair.features import FEATURES, MOST_FEATURES, list_features
from games.solver.cardset import Words
from games.solver.compiled import jitable
from games.solver.position import Deal, Position

Floats = NDArray[np.float32]

WIDTH = 32  # of both hidden layers
# The weights are one matrix: a row for each feature, and then these rows.
SECOND_LAYER = FEATURES
SECOND_BIAS = SECOND_LAYER + WIDTH
OUTPUT = SECOND_BIAS + 1
OUTPUT_BIAS = OUTPUT + 1
ROWS = OUTPUT_BIAS + 1

STEPS_PER_UNIT = 1024  # the files hold each weight as a whole number of steps


class Network(NamedTuple):
    weights: Floats
    order: Words  # of the talon
    features: Words  # of the position last estimated
    layers: Floats  # its sums in each hidden layer


def weights_file(draw: int) -> Path:
    return Path(__file__).parent / "data" / f"network-draw-{draw}.npz"


@cache
def weights_for(draw: int) -> Floats:
    with np.load(weights_file(draw)) as stored:
        weights: Floats = np.divide(stored["weights"], STEPS_PER_UNIT, dtype=np.float32)
    return weights


def network_of(weights: Floats, order: Words) -> Network:
    return Network(weights, order, np.zeros(MOST_FEATURES, np.int64), np.zeros((2, WIDTH), np.float32))


@jitable
def estimate(network: Network, deal: Deal, position: Position) -> float:
    """Return the log odds of a win."""
    return log_odds(network, list_features(deal, network.order, position, network.features))


@jitable
def log_odds(network: Network, features: int) -> float:
    weights, rows, first, second = network.weights, network.features, network.layers[0], network.layers[1]
    width = len(first)  # with a constant, the compiler unrolls these loops and no longer vectorises them
    for unit in range(width):
        first[unit], second[unit] = 0, weights[SECOND_BIAS, unit]
    # Adding four rows at a time saves most of the loads and stores of the sums.
    for index in range(0, features - 3, 4):
        a, b, c, d = (
            weights[rows[index]],
            weights[rows[index + 1]],
            weights[rows[index + 2]],
            weights[rows[index + 3]],
        )
        for unit in range(width):
            first[unit] += (a[unit] + b[unit]) + (c[unit] + d[unit])
    for index in range(features & ~3, features):
        for unit in range(width):
            first[unit] += weights[rows[index], unit]
    for source in range(width):
        signal, row = first[source], weights[SECOND_LAYER + source]
        if signal > 0:
            for unit in range(width):
                second[unit] += signal * row[unit]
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
