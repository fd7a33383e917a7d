"""Fits the curves that turn the fair player's scores into chances, from games that it plays.

python -m scripts.coach.fit_chances DRAW
"""

import argparse
import json

import numpy as np
from numpy.typing import NDArray

from games.fair.advice import NODES_FOR_A_TABLE, advise
from games.fair.chances import CURVES, STAGES, Curve
from games.fair.view import is_fully_known
from games.rules.deal import DRAWS, deal
from games.solver.solve import solve_within
from games.solver.steps import run_to_end

POINTS = (0.005, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1.0)
SUREST = 0.998  # a win is never certain while a card is face down

Numbers = NDArray[np.float64]


def observe(seed: str, draw: int) -> list[tuple[float, int, bool]]:
    """Play one game. Return the best score and the reserve's size at each choice, and whether the game was won."""
    table, seen = deal(seed, draw), []
    while not is_fully_known(table):
        rated = run_to_end(advise(table, lambda score, _draw, _reserve: score))
        if not rated or not rated[0].chance:
            break
        seen.append((rated[0].chance, len(table.reserve)))
        table = rated[0].option.after(table)
    won = is_fully_known(table) and solve_within(table, NODES_FOR_A_TABLE).verdict == "winnable"
    return [(score, reserve, won) for score, reserve in seen]


def terms(scores: Numbers, reserves: Numbers) -> Numbers:
    odds, hidden = np.log((scores + 0.005) / (1.03 - scores)), (reserves - 8) / 5
    return np.stack([np.ones_like(odds), odds, hidden, odds * hidden], axis=1)


def logistic(inputs: Numbers, weights: Numbers) -> Numbers:
    chances: Numbers = 1 / (1 + np.exp(-inputs @ weights))
    return chances


def fit(observed: Numbers) -> list[Curve]:
    """Logistic regression, by Newton's method. It has four weights."""
    scores, reserves, won = observed.T
    inputs, weights = terms(scores, reserves), np.zeros(4)
    for _ in range(20):
        chances = logistic(inputs, weights)
        curvature = inputs.T @ (inputs * (chances * (1 - chances))[:, None])
        weights += np.linalg.solve(curvature, inputs.T @ (won - chances))
    curves = []
    for low, high in zip((0, *STAGES), STAGES, strict=False):
        usual = reserves[(low < reserves) & (reserves <= high)].mean()
        chances = np.minimum(logistic(terms(np.array(POINTS), np.full(len(POINTS), usual)), weights), SUREST)
        curves.append([[0.0, 0.0], *([x, round(float(y), 3)] for x, y in zip(POINTS, chances, strict=True))])
    return curves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=DRAWS)
    parser.add_argument("--games", type=int, default=3000)
    given = parser.parse_args()
    games = [observe(f"calibration {number}", given.draw) for number in range(given.games)]
    fitted = fit(np.array([choice for game in games for choice in game], np.float64))
    curves = json.loads(CURVES.read_text()) | {str(given.draw): fitted}
    CURVES.write_text(json.dumps(curves, separators=(",", ":")) + "\n")
    print(f"It won {sum(game[0][2] for game in games if game)} of {given.games} games.")


if __name__ == "__main__":
    main()
