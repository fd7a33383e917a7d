"""A game's moves, with undo and redo."""

from dataclasses import dataclass, field
from functools import cached_property

from games.rules.errors import IllegalMove, gettext_noop
from games.rules.line import Line
from games.rules.moves import TURN, play
from games.rules.table import Table

UNDO = "undo"
REDO = "redo"
STEPS_A_CHECKPOINT = 32


@dataclass(frozen=True)
class History:
    """With runs a line can be of any length, so it has checkpoints, and an undo replays only from the last one."""

    opening: Table
    line: Line = field(default_factory=Line)
    undone: Line = field(default_factory=Line)  # its last move is the next to redo
    card_moves: int = 0
    known_table: Table | None = field(default=None, compare=False)
    previous: "History | None" = field(default=None, compare=False, repr=False)  # one move back, if known
    checkpoints: tuple[str, ...] = field(default=(), compare=False)  # the table's text after 32, 64… steps

    @cached_property
    def table(self) -> Table:
        """The line is replayed only when the table is needed, so several undos in a row cost one replay."""
        if self.known_table:
            return self.known_table
        start = Table.from_text(self.checkpoints[-1]) if self.checkpoints else self.opening
        return Line(self.line.steps[STEPS_A_CHECKPOINT * len(self.checkpoints) :]).played_from(start)

    def after(self, entry: str) -> "History":
        """The history with one more log entry: a move, `undo` or `redo`."""
        if self.known_table and self.known_table.won:
            raise IllegalMove(gettext_noop("The game is already won."))
        if entry == UNDO:
            if not self.line:
                raise IllegalMove(gettext_noop("There is nothing to undo."))
            line, move = self.line.pop()
            known, previous = (self.previous.table, self.previous.previous) if self.previous else (None, None)
            kept = self.checkpoints[: _checkpoints_in(line)]
            return History(self.opening, line, self.undone.push(move), self.card_moves, known, previous, kept)
        if entry != REDO:
            undone, move = Line(), entry
        elif self.undone:
            undone, move = self.undone.pop()
        else:
            raise IllegalMove(gettext_noop("There is nothing to redo."))
        table, card_moves = play(self.table, move), self.card_moves + (move != TURN)
        line, checkpoints = self.line.push(move), self.checkpoints
        if table.rules.runs and _checkpoints_in(line) > len(checkpoints):
            checkpoints += (self.table.text(),)
        return History(self.opening, line, undone, card_moves, table, self, checkpoints)


def _checkpoints_in(line: Line) -> int:
    """There is none after the last step, since more turns of the stock can join that step."""
    return max(0, len(line.steps) - 1) // STEPS_A_CHECKPOINT
