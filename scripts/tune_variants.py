"""Tunes the weights with which the search scores a state, starting from the shipped ones.

Run as `python -m scripts.tune_variants casino 2`. It uses an evolution strategy: each random change of the weights is
tried in both directions on the same deals, with a narrow beam. Rule sets with the same `weights_key` share the result.
"""

import argparse
import json

import numpy as np
from rich.progress import track

from games.rules.deal import deal
from games.rules.rule_sets import RULE_SETS
from games.rules.table import Table
from games.solver.cardset import Words
from games.variants import beam as beams
from games.variants.state import setup_of, state_of
from games.variants.weights import WEIGHTS, weights_for, weights_key

WIDTH = 8
CHANGES, DEALS_A_CHANGE = 24, 6
SPREAD, LEAST_SPREAD = 0.3, 8  # of a weight
STEP = 0.6


def merit(table: Table, tries: list[Words], beam: beams.Beam) -> list[float]:
    """A win counts most. Cards home and cards off the reserve tell two losses apart."""
    setup, state, merits = setup_of(table), state_of(table), []
    for weights in tries:
        beams.start(setup, beam, state)
        won = beams.advance(setup._replace(weights=weights), beam, 1 << 40, 0, False) == beams.WON
        merits.append(won + beam.progress[beams.MOST_HOME] / 104 - beam.progress[beams.LEAST_RESERVE] / 26)
    return merits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=[name for name, rules in RULE_SETS.items() if not rules.is_classic])
    parser.add_argument("draws", type=int, nargs="+", help="1, or 2 3")
    parser.add_argument("--rounds", type=int, default=200)
    given = parser.parse_args()
    rules, random, beam = RULE_SETS[given.rules], np.random.default_rng(0), beams.empty_beam(WIDTH)
    first = deal("tuning", given.draws[0], rules)
    weights, recent = weights_for(weights_key(first)).astype(float), []
    for done in track(range(given.rounds), "Tuning"):
        spread = np.maximum(SPREAD * np.abs(weights), LEAST_SPREAD)
        changes, gains, merits = random.normal(size=(CHANGES, len(weights))), np.zeros(CHANGES), []
        for index, change in enumerate(changes):
            tries = [np.rint(weights + sign * spread * change).astype(np.int64) for sign in (1, -1)]
            for _ in range(DEALS_A_CHANGE):
                table = deal(f"tuning {random.integers(1 << 40)}", int(random.choice(given.draws)), rules)
                more, less = merit(table, tries, beam)
                gains[index] += more - less
                merits += [more, less]
        step = STEP * (1 - 0.8 * done / given.rounds)
        weights += step * spread * (gains @ changes) / CHANGES / (gains.std() + 1e-9)
        recent.append(float(np.mean(merits)))
    print(f"Mean merit: {np.mean(recent[:20]):.3f} at first, {np.mean(recent[-20:]):.3f} at last")
    stored = json.loads(WEIGHTS.read_text()) | {weights_key(first): np.rint(weights).astype(int).tolist()}
    rows = ",\n".join(f'  "{key}": {json.dumps(row)}' for key, row in stored.items())
    WEIGHTS.write_text(f"{{\n{rows}\n}}\n")


if __name__ == "__main__":
    main()
