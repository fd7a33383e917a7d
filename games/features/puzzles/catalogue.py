"""The shipped puzzles. `canfield build_puzzles` finds them; see docs/coach.md."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from games.fair.themes import Theme
from games.features.puzzles.solution import Outcome
from games.web.ids import digest

CATALOGUE = Path(__file__).with_name("catalogue.jsonl")


class Entry(NamedTuple):
    theme: Theme
    rating: int
    table: str  # as `Table.text` gives it, with the face-down cards sorted
    outcomes: list[Outcome]

    @property
    def id(self) -> str:
        """It depends on the table alone, so a puzzle keeps its address in every catalogue."""
        return digest(self.table)[:10]


def text_of(entries: Iterable[Entry]) -> str:
    return msgspec.json.Encoder().encode_lines(entries).decode()


@cache
def shipped_digest() -> str:
    return digest(CATALOGUE.read_text(encoding="utf-8"))


@cache
def shipped() -> list[Entry]:
    return msgspec.json.Decoder(Entry).decode_lines(CATALOGUE.read_bytes())
