"""The deals of each level. `manage.py build_levels` chooses them; see docs/levels.md."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

LEVELS = range(1, 13)
CATALOGUE = Path(__file__).with_name("catalogue.json")


def draw_of(level: int) -> int:
    if level not in LEVELS:
        raise KeyError(level)
    return 1 if level <= 2 else 2 if level <= 4 else 3


def seeds_of(level: int) -> tuple[str, ...]:
    return _shipped()[level]


def text_of(seeds: Mapping[int, Sequence[str]]) -> str:
    """Return the text of catalogue.json for these seeds."""
    return json.dumps(seeds, indent=2) + "\n"


@cache
def _shipped() -> dict[int, tuple[str, ...]]:
    stored = json.loads(CATALOGUE.read_text(encoding="utf-8"))
    return {int(level): tuple(seeds) for level, seeds in stored.items()}
