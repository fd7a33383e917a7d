"""What the solver says about a table."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["winnable", "lost", "unknown"]


@dataclass(frozen=True)
class Answer:
    """`winnable` and `lost` are proven. `unknown` means that the search ran out of time or nodes."""

    verdict: Verdict
    moves: tuple[str, ...]  # a line that reaches 52 when winnable, otherwise empty
    nodes: int
    seconds: float
