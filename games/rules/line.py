"""A sequence of moves that stays small however often the stock is turned."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from games.rules.moves import TURN, Move, play
from games.rules.stock import turn
from games.rules.table import Table


@dataclass(frozen=True)
class Line:
    """Each step is a card move, or `s` with a count: `s12 wf s1 w2`.

    Without runs no card move can be reversed, so a line then has a few hundred steps at most.
    """

    steps: tuple[str, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(tuple(text.split()))

    @classmethod
    def of(cls, moves: Iterable[Move]) -> Self:
        steps: list[str] = []
        for move, run in groupby(moves):
            count = len(list(run))
            steps += [f"{TURN}{count}"] if move == TURN else [move] * count
        return cls(tuple(steps))

    def text(self) -> str:
        return " ".join(self.steps)

    def __bool__(self) -> bool:
        return bool(self.steps)

    def __iter__(self) -> Iterator[Move]:
        for step in self.steps:
            yield from [TURN] * _turns(step) or [step]

    def push(self, move: Move) -> "Line":
        if move != TURN:
            return Line((*self.steps, move))
        turns = _turns(self.steps[-1]) if self.steps else 0
        return Line((*(self.steps[:-1] if turns else self.steps), f"{TURN}{turns + 1}"))

    def pop(self) -> tuple["Line", Move]:
        *rest, last = self.steps
        turns = _turns(last)
        if turns > 1:
            rest.append(f"{TURN}{turns - 1}")
        return Line(tuple(rest)), TURN if turns else last

    def played_from(self, table: Table) -> Table:
        for step in self.steps:
            turns = _turns(step)
            table = turn(table, turns) if turns else play(table, step)
        return table


def _turns(step: str) -> int:
    return int(step[1:]) if step[0] == TURN else 0
