"""A player's rating over time, their strong and weak themes, and their own puzzles that are waiting."""

from collections import defaultdict
from typing import Literal, TypedDict

from django.utils import timezone

from games.fair.themes import Theme
from games.features.puzzles import own, ratings
from games.features.puzzles.answers import answers_of
from games.features.puzzles.sentences import THEMES

ANSWERS_SHOWN = 100
DUE_SHOWN = 100
# A theme is strong or weak once it has this many answers, and is solved this much more or less than was expected.
FEWEST_ANSWERS, LEAST_DIFFERENCE = 5, 0.12


class RatedAnswerJson(TypedDict):
    """`rating` is the player's, after the answer."""

    puzzle: str
    answered_at: str
    solved: bool
    rating: int


class ThemeProgressJson(TypedDict):
    """`standing` compares the share solved with the player's share in all themes, allowing for each puzzle's rating."""

    theme: Theme
    name: str
    about: str
    answered: int
    solved: int
    standing: Literal["strong", "weak"] | None


class DuePuzzleJson(TypedDict):
    id: str
    game: str


class OwnProgressJson(TypedDict):
    """`due` has at most 100. `later` counts those that come back after a miss, the first of them at `next_at`."""

    due: list[DuePuzzleJson]
    later: int
    next_at: str | None
    solved: int


class PuzzleProgressJson(TypedDict):
    """`history` has the last 100 rated answers, oldest first."""

    rating: int
    answered: int
    solved: int
    history: list[RatedAnswerJson]
    themes: list[ThemeProgressJson]
    own: OwnProgressJson


def progress_of(player_id: int) -> PuzzleProgressJson:
    fields = ("puzzle_id", "puzzle__theme", "answered_at", "solved", "puzzle_rating", "rating")
    history, rating = [], ratings.FIRST_RATING
    results = defaultdict[str, list[tuple[bool, float]]](list)
    for puzzle, theme, answered_at, solved, puzzle_rating, after in answers_of(player_id).values_list(
        *fields
    ):
        results[theme].append((solved, solved - ratings.expected(rating, puzzle_rating)))
        rating, moment = after, answered_at.isoformat() if answered_at else ""
        history.append(
            RatedAnswerJson(puzzle=puzzle, answered_at=moment, solved=solved, rating=round(rating))
        )
    usual = sum(surplus for each in results.values() for _, surplus in each) / max(1, len(history))
    return PuzzleProgressJson(
        rating=round(rating),
        answered=len(history),
        solved=sum(answer["solved"] for answer in history),
        history=history[-ANSWERS_SHOWN:],
        themes=[_theme_progress(theme, results[theme], usual) for theme in Theme],
        own=_own_progress(player_id),
    )


def _theme_progress(theme: Theme, results: list[tuple[bool, float]], usual: float) -> ThemeProgressJson:
    """Each result is whether a puzzle was solved, and that less the chance of it. `usual` is the mean in all themes."""
    difference = sum(surplus - usual for _, surplus in results) / max(1, len(results))
    stands_out = len(results) >= FEWEST_ANSWERS and abs(difference) >= LEAST_DIFFERENCE
    return ThemeProgressJson(
        theme=theme,
        name=str(THEMES[theme].name),
        about=str(THEMES[theme].about),
        answered=len(results),
        solved=sum(solved for solved, _ in results),
        standing=("strong" if difference > 0 else "weak") if stands_out else None,
    )


def _own_progress(player_id: int) -> OwnProgressJson:
    later = own.unsolved(player_id).filter(due_at__gt=timezone.now())
    next_at = later.values_list("due_at", flat=True).first()
    due = own.due(player_id).values_list("id", "game_id")[:DUE_SHOWN]
    return OwnProgressJson(
        due=[DuePuzzleJson(id=puzzle, game=game) for puzzle, game in due],
        later=later.count(),
        next_at=next_at.isoformat() if next_at else None,
        solved=own.allowed(player_id).filter(due_at=None).count(),
    )
