"""The weights of a state's score. They cannot change a verdict. `scripts/tune_variants.py` writes them."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from games.rules.table import Table
from games.solver.cardset import Words

WEIGHTS = Path(__file__).parent / "data" / "weights.json"


def weights_key(table: Table) -> str:
    """Rule sets that play alike share their weights, so a new one needs none. Draw 3 shares those of draw 2."""
    rules = table.rules
    style = "few passes" if rules.redeals is not None else "refills" if rules.refills else "no refills"
    return f"{style if rules.runs else 'no runs'} {min(table.draw, 2)}"


@cache
def weights_for(key: str) -> Words:
    return np.array(json.loads(WEIGHTS.read_text())[key], np.int64)
