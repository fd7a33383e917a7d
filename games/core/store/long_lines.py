"""Keeps a game's row small when its line is long, as it can be with runs.

The row holds the newest steps of the line, and the next steps to redo. The rest are in LinePage rows.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.core.store.models import Game, LinePage
from games.rules.history import REDO, STEPS_A_CHECKPOINT, UNDO
from games.rules.line import Line
from games.rules.table import Table

PAGE_STEPS = 128
MOST_STEPS = 512  # in the row. A line without runs is never so long.
_PAGE_CHECKPOINTS = PAGE_STEPS // STEPS_A_CHECKPOINT


class PagedHistory:
    """As much of a game's history as these entries need. The row then still has a page of steps for the client."""

    def __init__(self, game: Game, entries: Sequence[str]) -> None:
        self.game, self.history = game, game.history()
        self.line_pages, self.undone_pages = game.line_pages, game.undone_pages
        self.new_pages: list[LinePage] = []
        while self.line_pages and len(self.history.line.steps) < PAGE_STEPS + entries.count(UNDO):
            self.line_pages -= 1
            page = game.pages_of_line.get(undone=False, number=self.line_pages)
            start, *checkpoints = page.tables.split()
            self.history = replace(
                self.history,
                opening=Table.from_text(start),
                line=_joined(page, self.history.line),
                checkpoints=(*checkpoints, *self.history.checkpoints),
            )
        while self.undone_pages and len(self.history.undone.steps) < PAGE_STEPS + entries.count(REDO):
            self.undone_pages -= 1
            page = game.pages_of_line.get(undone=True, number=self.undone_pages)
            self.history = replace(self.history, undone=_joined(page, self.history.undone))

    def add(self, entry: str) -> None:
        self.history = self.history.after(entry)
        if entry not in (UNDO, REDO):
            self.undone_pages = 0

    def columns(self) -> dict[str, Any]:
        """The new values for the game's row. Save `new_pages` with them."""
        line, undone = self.history.line.steps, self.history.undone.steps
        if not self.history.opening.rules.runs:
            return {"line": " ".join(line), "undone": " ".join(undone)}
        tables = (self.history.opening.text(), *self.history.checkpoints)
        while len(line) > MOST_STEPS:
            self._add_page(False, self.line_pages, line, tables[: _PAGE_CHECKPOINTS + 1])
            line, tables, self.line_pages = line[PAGE_STEPS:], tables[_PAGE_CHECKPOINTS:], self.line_pages + 1
        while len(undone) > MOST_STEPS:
            self._add_page(True, self.undone_pages, undone, ())
            undone, self.undone_pages = undone[PAGE_STEPS:], self.undone_pages + 1
        return {
            "line": " ".join(line),
            "undone": " ".join(undone),
            "line_tables": " ".join(tables),
            "line_pages": self.line_pages,
            "undone_pages": self.undone_pages,
        }

    def _add_page(self, undone: bool, number: int, steps: Sequence[str], tables: Sequence[str]) -> None:
        texts = {"steps": " ".join(steps[:PAGE_STEPS]), "tables": " ".join(tables)}
        self.new_pages.append(LinePage(game=self.game, undone=undone, number=number, **texts))


def save_pages(pages: Sequence[LinePage]) -> None:
    """A page that has gone back into the row is not deleted, so a new one may replace it."""
    LinePage.objects.bulk_create(
        pages,
        update_conflicts=True,
        unique_fields=["game", "undone", "number"],
        update_fields=["steps", "tables"],
    )


def whole_line(game: Game) -> Line:
    """Every move that has not been undone, from the opening table."""
    pages = game.pages_of_line.filter(undone=False, number__lt=game.line_pages).order_by("number")
    earlier = pages.values_list("steps", flat=True) if game.line_pages else ()
    return Line.from_text(" ".join((*earlier, game.line)))


def _joined(page: LinePage, rest: Line) -> Line:
    return Line((*page.steps.split(), *rest.steps))
