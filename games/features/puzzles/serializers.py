"""A puzzle and its solution as JSON."""

from typing import TypedDict

from games.core.play.serializers import TableJson, table_json
from games.fair.options import Rated, with_every_gap
from games.fair.themes import Theme
from games.features.coach.advice import RatedMovesJson
from games.features.puzzles.models import OwnPuzzle, PuzzleColumns
from games.features.puzzles.sentences import THEMES, why_right, why_wrong
from games.features.puzzles.solution import Outcome, Solution
from games.rules.table import Table


class PuzzleJson(TypedDict):
    """`game` is the id of the game that a player's own puzzle came from, and null for one from the catalogue."""

    id: str
    table: TableJson
    theme: Theme
    theme_name: str
    rating: int
    game: str | None


class PuzzleOptionJson(RatedMovesJson):
    """`sequel` has the moves that follow a right option, and show why it is right."""

    right: bool
    sequel: list[str]


class PuzzleAnswerJson(TypedDict):
    """`solved` and `option`, an index into `options`, are about the moves that were sent.

    `counted` is false if the puzzle had been answered before. For a catalogue puzzle, `change` is how far the first
    answer moved the player's `rating`. `due_at` is when a missed puzzle comes back, or null once it is solved.
    """

    solved: bool
    option: int
    options: list[PuzzleOptionJson]
    counted: bool
    rating: int
    change: int
    due_at: str | None


def puzzle_json(puzzle: PuzzleColumns) -> PuzzleJson:
    theme = Theme(puzzle.theme)
    return PuzzleJson(
        id=puzzle.id,
        table=table_json(Table.from_text(puzzle.table)),
        theme=theme,
        theme_name=str(THEMES[theme].name),
        rating=round(puzzle.rating),
        game=puzzle.game_id if isinstance(puzzle, OwnPuzzle) else None,
    )


def options_json(table: Table, solution: Solution, outcome: Outcome) -> list[PuzzleOptionJson]:
    """One for each gap, if the move fills a gap. The sequel is given only for the first."""
    right = outcome in solution.right
    why = why_right(table, outcome) if right else why_wrong(table, outcome.option, solution)
    sequel = [move for option in outcome.sequel for move in option.moves]
    return [
        PuzzleOptionJson(
            moves=option.moves,
            chance=chance,
            why=why,
            right=right,
            sequel=sequel if option == outcome.option else [],
        )
        for option, chance in with_every_gap(table, [Rated(outcome.option, outcome.chance)])
    ]
