"""A game's moves, with undo and redo."""

from dataclasses import dataclass, field
from functools import cached_property

from games.rules.errors import IllegalMove, gettext_noop
from games.rules.line import Line
from games.rules.moves import MOVES, TURN, play
from games.rules.table import Table

UNDO = "undo"
REDO = "redo"
ENTRIES = (*MOVES, UNDO, REDO)


@dataclass(frozen=True)
class History:
    opening: Table
    line: Line = field(default_factory=Line)
    undone: Line = field(default_factory=Line)  # its last move is the next to redo
    card_moves: int = 0
    known_table: Table | None = field(default=None, compare=False)
    previous: "History | None" = field(default=None, compare=False, repr=False)  # one move back, if known

    @property
    def earlier(self) -> tuple[Table, ...]:
        """The tables before this one on the line, oldest first, as far back as they are known."""
        tables, history = [], self.previous
        while history:
            tables.append(history.table)
            history = history.previous
        return tuple(reversed(tables))

    @cached_property
    def table(self) -> Table:
        """The line is replayed only when the table is needed, so several undos in a row cost one replay."""
        return self.known_table or self.line.played_from(self.opening)

    def after(self, entry: str) -> "History":
        """The history with one more log entry: a move, `undo` or `redo`."""
        if self.known_table and self.known_table.won:
            raise IllegalMove(gettext_noop("The game is already won."))
        if entry == UNDO:
            if not self.line:
                raise IllegalMove(gettext_noop("There is nothing to undo."))
            line, move = self.line.pop()
            known, previous = (self.previous.table, self.previous.previous) if self.previous else (None, None)
            return History(self.opening, line, self.undone.push(move), self.card_moves, known, previous)
        if entry != REDO:
            undone, move = Line(), entry
        elif self.undone:
            undone, move = self.undone.pop()
        else:
            raise IllegalMove(gettext_noop("There is nothing to redo."))
        table, card_moves = play(self.table, move), self.card_moves + (move != TURN)
        return History(self.opening, self.line.push(move), undone, card_moves, table, self)
