"""The reference results in tests/data."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
GOLDEN_GAMES = json.loads((DATA / "golden-games.json").read_text())
PERFT = json.loads((DATA / "perft.json").read_text())


def golden(about: str, draw: int | None = None) -> tuple[str, int, list[str]]:
    """Seed, draw and moves of the first golden game with that description."""
    game = next(g for g in GOLDEN_GAMES if g["about"].startswith(about) and draw in (None, g["draw"]))
    return game["seed"], game["draw"], game["moves"].split()
