"""Whether a blunder makes a fair puzzle, and what the review says when it does not."""

from enum import StrEnum, auto
from typing import NamedTuple

from games.core.store.long_lines import whole_line
from games.core.store.models import Game
from games.fair.findings import Choice, Findings, Grade
from games.fair.options import Option
from games.fair.themes import THEME_OF, Theme
from games.fair.view import as_seen
from games.features.puzzles.ideas import theme_of
from games.features.puzzles.solution import OWN_GAP, Outcome, Reviewed, Solution
from games.rules.moves import TURN, Move, play_all
from games.rules.table import Table


class Unfit(StrEnum):
    """Why a blunder is not on offer as a puzzle."""

    OTHER_RULES = auto()
    NO_WRONG_MOVE = auto()
    NO_REASON = auto()
    CONTESTED = auto()


class Draft(NamedTuple):
    table: Table
    theme: Theme
    solution: Solution


def drafts_from(game: Game, findings: Findings) -> list[tuple[Choice, Draft | Unfit]]:
    """One for each blunder, in the order of play."""
    blunders = sorted(
        (each for each in findings.faulty if each.grade == Grade.BLUNDER), key=lambda each: each.at
    )
    if not game.rule_set.is_classic:
        return [(each, Unfit.OTHER_RULES) for each in blunders]
    moves = list(whole_line(game))
    return [
        (each, draft_from(as_seen(play_all(game.opening(), moves[: each.at])), moves[each.at], each))
        for each in blunders
    ]


def draft_from(table: Table, move: Move, choice: Choice) -> Draft | Unfit:
    outcomes: dict[object, Outcome] = {}
    for option, chance in choice.options:
        outcomes.setdefault(option.effect(table), Outcome(option, chance))  # of several gaps, the first
    solution = Solution(list(outcomes.values()), OWN_GAP)
    if not solution.wrong:
        return Unfit.NO_WRONG_MOVE
    if move == TURN:
        return Draft(table, Theme.STOCK, solution)
    played = solution.outcome_of(table, Option(0, move)).option
    if theme := theme_of(table, played, solution.right):
        return Draft(table, theme, solution)
    if choice.fault and (theme := THEME_OF.get(choice.fault.flaw)):
        return Draft(table, theme, solution._replace(reviewed=Reviewed(played, choice.fault)))
    return Unfit.NO_REASON
