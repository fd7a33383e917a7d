"""Puzzles from a player's own blunders. They are private, and come back until they are solved."""

from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core.play import secrecy
from games.core.players import services as players
from games.core.store.models import Game
from games.fair.findings import LEAST_LOSS, Choice, Findings, Grade
from games.fair.options import Option
from games.fair.view import as_seen
from games.features.puzzles.answers import standing_of
from games.features.puzzles.ideas import Theme, theme_of
from games.features.puzzles.models import OwnPuzzle
from games.features.puzzles.solution import Outcome, Solution
from games.rules.line import Line
from games.rules.moves import Move, play_all
from games.rules.table import Table

DAYS_AFTER_A_MISS = (1, 3, 7, 14, 30)  # the last one repeats


def add_blunders(game: Game, findings: Findings) -> None:
    if not game.rule_set.is_classic:
        return
    blunders = [choice for choice in findings.faulty if choice.grade == Grade.BLUNDER]
    moves = list(Line.from_text(game.line))
    found = [
        _puzzle_from(as_seen(play_all(game.opening(), moves[: each.at])), moves[each.at], each)
        for each in blunders
    ]
    if not any(found):
        return
    with transaction.atomic():
        [player] = players.lock(game.player_id)
        for table, theme, solution in filter(None, found):
            if not player.own_puzzles.filter(table=table.text()).exists():
                player.own_puzzles.create(
                    game=game,
                    table=table.text(),
                    theme=theme,
                    outcomes=msgspec.to_builtins(solution.outcomes),
                    rating=standing_of(player.pk).rating,
                )


def _puzzle_from(table: Table, move: Move, choice: Choice) -> tuple[Table, Theme, Solution] | None:
    """None unless each option is plainly right or wrong, and there are words for what was wrong with the blunder."""
    outcomes: dict[object, Outcome] = {}
    for option, chance in choice.options:
        outcomes.setdefault(option.effect(table), Outcome(option, chance))  # of several gaps, the first
    solution = Solution(list(outcomes.values()))
    if not solution.is_clear(within=LEAST_LOSS[Grade.MISTAKE]):
        return None
    if choice.passed_card:
        return table, Theme.STOCK, solution
    played = solution.outcome_of(table, Option(0, move))
    theme = theme_of(table, played.option, solution.right) if played in solution.wrong else None
    return (table, theme, solution) if theme else None


def allowed(player_id: int) -> QuerySet[OwnPuzzle]:
    """A puzzle is held back for as long as anyone may be competing on its deal."""
    return OwnPuzzle.objects.filter(player_id=player_id).exclude(secrecy.contested_games(player_id, "game__"))


def unsolved(player_id: int) -> QuerySet[OwnPuzzle]:
    return allowed(player_id).filter(due_at__isnull=False).order_by("due_at")


def due(player_id: int) -> QuerySet[OwnPuzzle]:
    return unsolved(player_id).filter(due_at__lte=timezone.now())


def record(puzzle: OwnPuzzle, solved: bool) -> bool:
    """Return whether the answer counted. Only the first does, each time that the puzzle is due. Lock the player."""
    puzzle.refresh_from_db()
    if not puzzle.due_at or puzzle.due_at > timezone.now():
        return False
    days = DAYS_AFTER_A_MISS[min(puzzle.misses, len(DAYS_AFTER_A_MISS) - 1)]
    puzzle.due_at = None if solved else timezone.now() + timedelta(days=days)
    puzzle.misses += not solved
    puzzle.save(update_fields=["due_at", "misses"])
    return True
