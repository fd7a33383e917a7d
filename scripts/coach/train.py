"""Trains the fair player's network by self-play, with temporal-difference learning.

python -m scripts.coach.train DRAW
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.fair.features import MOST_FEATURES, list_features
from games.fair.frontier import Frontier, empty_frontier, parent_of, position_of
from games.fair.network import (
    OUTPUT,
    OUTPUT_BIAS,
    ROWS,
    SECOND_BIAS,
    SECOND_LAYER,
    STEPS_PER_UNIT,
    Floats,
    Network,
    aligned,
    chance_of,
    log_odds,
    network_of,
    weights_file,
    weights_for,
)
from games.fair.planning import NO_PLAN, Effort, best_plan
from games.fair.vectors import WIDTH
from games.rules.deal import DRAWS, deal
from games.solver.cardset import Words
from games.solver.compiled import jitable
from games.solver.encoding import encode, turning_order
from games.solver.position import Deal, Position
from games.solver.search import Workspace, empty_workspace, search
from games.solver.stack import LOST, WON
from games.solver.transpositions import LAST_SEARCH, TranspositionTable, empty_words
from scripts.coach.compiling import uncached

FIRST_RATE = 0.008  # the learning rate, which falls to 0
RESUMED_RATE = 0.004
TRACE = 0.6  # λ: how much of a target comes from later in the game
EXPLORATION = 0.1  # the share of plans that are replaced by random moves
EFFORT = Effort(40, 0.8)
ENDGAME_NODES = 1500
REPLAY_ROWS = 1 << 14
MOST_EXAMPLES = 600  # from one game
REPORT_EVERY = 20_000


class Examples(NamedTuple):
    features: Words  # a row each, which ends with its number of features
    targets: Floats


def empty_examples(rows: int) -> Examples:
    return Examples(np.zeros((rows, MOST_FEATURES + 1), np.int64), np.zeros(rows, np.float32))


@uncached
def play_and_learn(
    network: Network,
    real: Deal,
    position: Position,
    frontier: Frontier,
    endgame: tuple[TranspositionTable, Workspace],
    game: Examples,
    replay: Examples,
    rng: np.random.Generator,
    rate: float,
) -> bool:
    """Play one game, a plan at a time. Each of its positions replaces a random old one, which is learnt from first."""
    known = Deal(real.draw, real.taps, 0, np.zeros_like(real.reserve), real.turned_before)
    plans = np.zeros(MOST_EXAMPLES, np.int64)  # for each example, the plan whose result is its target
    values, explored, size = [0.0], [False], 0
    while position.reserve and size < MOST_EXAMPLES // 2:
        known.reserve[:] = 0
        known.reserve[position.reserve] = real.reserve[position.reserve]
        end, odds, nodes = best_plan(network, known, position, frontier, EFFORT)
        values.append(0.0 if end == NO_PLAN else chance_of(odds))
        explored.append(end != NO_PLAN and rng.random() < EXPLORATION)
        at_random = nodes > 1 and (explored[-1] or end == NO_PLAN)
        node = rng.integers(1, nodes) if at_random else max(end, 0)
        reserve, position = position.reserve, position_of(frontier, node)
        while node >= 0:
            example = position_of(frontier, node)
            if example.reserve < reserve or not explored[-1]:
                game.features[size, -1] = list_features(known, network.order, example, game.features[size])
                plans[size] = len(values) - (example.reserve == reserve)
                size += 1
            node = parent_of(frontier, node)
        if end == NO_PLAN:
            break

    outcome = (
        LOST if position.reserve else search(real, position, endgame[0], endgame[1], ENDGAME_NODES, 0)[0]
    )
    values.append(1.0 if outcome == WON else 0.0 if outcome == LOST else 0.5)
    for plan in range(len(explored) - 1, 0, -1):
        if not explored[plan]:
            values[plan] += TRACE * (values[plan + 1] - values[plan])
    for index in range(size):
        row = rng.integers(0, REPLAY_ROWS)
        if replay.features[row, -1]:
            network.features[:] = replay.features[row, :-1]
            _learn(network, int(replay.features[row, -1]), float(replay.targets[row]), rate)
        replay.features[row], replay.targets[row] = game.features[index], values[plans[index]]
    return outcome == WON


@jitable
def _learn(network: Network, features: int, target: float, rate: float) -> None:
    """One step of gradient descent on the cross-entropy. Each layer's sums are replaced by their gradients."""
    error = np.float32(rate * (target - chance_of(log_odds(network, features))))
    weights, first, second = network.weights, network.layers[0], network.layers[1]
    shared = np.float32(0.25)  # weights that every position uses learn more slowly
    weights[OUTPUT_BIAS, 0] += error
    for unit in range(WIDTH):
        signal = max(second[unit], np.float32(0))
        second[unit] = error * weights[OUTPUT, unit] * (signal > 0)
        weights[OUTPUT, unit] += shared * error * signal
        weights[SECOND_BIAS, unit] += second[unit]
    for source in range(WIDTH):
        signal, row, gradient = first[source], weights[SECOND_LAYER + source], np.float32(0)
        if signal > 0:
            for unit in range(WIDTH):
                gradient += row[unit] * second[unit]
            for unit in range(WIDTH):
                row[unit] += shared * signal * second[unit]
        first[source] = gradient
    for index in range(features):
        row = weights[network.features[index]]
        for unit in range(WIDTH):
            row[unit] += first[unit]


def random_weights(rng: np.random.Generator) -> Floats:
    weights = np.zeros((ROWS, WIDTH), np.float32)
    weights[SECOND_LAYER:] = rng.normal(0, 0.18, (ROWS - SECOND_LAYER, WIDTH))
    weights[SECOND_BIAS:OUTPUT] = weights[OUTPUT_BIAS] = 0
    weights[:SECOND_LAYER] = rng.normal(0, 0.01, (SECOND_LAYER, WIDTH))
    return weights


def train(draw: int, games: int, resume: bool) -> Floats:
    rng = np.random.default_rng(draw)
    weights = aligned(weights_for(draw) if resume else random_weights(rng))
    first_rate, seeds = (RESUMED_RATE, "more training") if resume else (FIRST_RATE, "training")
    frontier, space, words = empty_frontier(), empty_workspace(), empty_words()
    game, replay, wins = empty_examples(MOST_EXAMPLES), empty_examples(REPLAY_ROWS), 0
    for number in range(games):
        if number % LAST_SEARCH == 0:
            words.fill(0)
        table = deal(f"{seeds} {number}", draw)
        endgame = TranspositionTable(words, 1 + number % LAST_SEARCH), space
        network, rate = network_of(weights, turning_order(table)), first_rate * (1 - number / games)
        wins += play_and_learn(network, *encode(table), frontier, endgame, game, replay, rng, rate)
        if (number + 1) % REPORT_EVERY == 0:
            print(
                f"{number + 1:,} of {games:,} games; it won {wins / REPORT_EVERY:.1%} of the latest",
                flush=True,
            )
            wins = 0
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=DRAWS)
    parser.add_argument("--games", type=int, default=500_000)
    parser.add_argument("--resume", action="store_true", help="start from the game's own network")
    parser.add_argument("--output", type=Path, help="the file to write (default: the game's own)")
    given = parser.parse_args()
    steps = np.rint(train(given.draw, given.games, given.resume) * STEPS_PER_UNIT).astype(np.int16)
    np.savez_compressed(given.output or weights_file(given.draw), weights=steps)


if __name__ == "__main__":
    main()
