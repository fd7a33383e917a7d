"""The reference results in tests/data."""

import csv
import json
from pathlib import Path

from games.rules.deal import deal
from games.rules.rule_sets import RULE_SETS

DATA = Path(__file__).parent / "data"
GOLDEN_GAMES = json.loads((DATA / "golden-games.json").read_text())
PERFT = json.loads((DATA / "perft.json").read_text())
FAMILY_GAMES = json.loads((DATA / "family-games.json").read_text())
FAMILY_PERFT = json.loads((DATA / "family-perft.json").read_text())
FAMILY_VERDICTS = list(csv.DictReader((DATA / "family-verdicts.csv").read_text().splitlines()))


def opening_of(row):
    return deal(row["seed"], int(row["draw"]), RULE_SETS[row.get("rules", "classic")])


def golden(about: str, draw: int | None = None) -> tuple[str, int, list[str]]:
    """Seed, draw and moves of the first golden game with that description."""
    game = next(g for g in GOLDEN_GAMES if g["about"].startswith(about) and draw in (None, g["draw"]))
    return game["seed"], game["draw"], game["moves"].split()
