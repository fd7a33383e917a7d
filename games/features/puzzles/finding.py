"""Finds puzzles in simulated games. Budgets are in nodes and luck is seeded, so every run finds the same ones."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from games.bots.game import CAREFUL, CASUAL, Player, games
from games.fair.advice import rate_alike
from games.fair.dead_ends import is_progress
from games.fair.options import Option, first_option, options_of
from games.fair.themes import Theme
from games.fair.view import as_seen
from games.features.puzzles.burials import tables_with_a_burial
from games.features.puzzles.catalogue import Entry
from games.features.puzzles.ideas import refutation_of, theme_of
from games.features.puzzles.ratings import expected
from games.features.puzzles.sequels import sequel_of
from games.features.puzzles.solution import LEAST_GAP, Outcome, Solution
from games.rules.deal import deal
from games.rules.moves import TURN, play
from games.rules.table import Table
from games.solver.steps import run_to_end

DRAWS = (3, 1, 3, 2, 3)
MOST_OPTIONS, MOST_RIGHT = 7, 2
# Shuffles, how near to the best a right option must be, and how far below it a wrong one. The first rows only save
# time. The last leaves a margin for noise, so that the promised gap holds with other luck too.
CHECKS = ((12, 0.2, 0.2), (96, 0.06, LEAST_GAP), (1200, 0.025, LEAST_GAP + 0.04))

# The simulated players that give a puzzle its first rating, each with the rating that it is assumed to have.
TESTERS = {
    CASUAL: 800,
    Player("one move ahead", 1): 1000,
    Player("two moves ahead", 2): 1200,
    CAREFUL: 1400,
    Player("four moves ahead", 4): 1600,
}
GUESSER_RATING = 600  # picks any option
TRIES = 20


def puzzle_in_game(seed: str, number: int, themes: Collection[Theme]) -> Entry | None:
    """The first puzzle of one of these themes. A game gives one at most, so no two puzzles are alike."""
    found = (_puzzle_at(table, themes) for table in _tables_of(f"{seed} {number}", number))
    return next((entry for entry in found if entry), None)


def burying_puzzle(seed: str, number: int) -> Entry:
    """It is on a made-up table, and passes the same checks as any other."""
    tables = tables_with_a_burial(f"{seed} {number}", DRAWS[number % len(DRAWS)])
    return next(filter(None, (_puzzle_at(table, {Theme.BURYING}) for table in tables)))


def solution_of(table: Table, shuffles: int, luck: str) -> Solution:
    return Solution(
        [Outcome(option, round(chance, 2)) for option, chance in rate_alike(table, shuffles, luck)]
    )


def obvious_option(table: Table) -> Option:
    """The casual player's usual move."""
    return Counter(_first_options(CASUAL, table)).most_common(1)[0][0]


def _tables_of(seed: str, number: int) -> Iterator[Table]:
    """The tables of a careful game, and then those of a game that leaves it by covering a base card.

    A suit can be buried only in such a column, and careful players seldom build one.
    """
    tables = list(_played_from(deal(seed, DRAWS[number % len(DRAWS)]), seed))
    covering = (
        option.after(table)
        for table in tables
        for option in options_of(table)
        if (option.onto(table) or " ")[0] == table.base
    )
    for table in islice(covering, 1):
        tables += [table, *_played_from(table, seed)]
    return map(as_seen, tables)


def _played_from(table: Table, luck: str) -> Iterator[Table]:
    for move in next(games(CAREFUL, table, luck, knows_stock=True)).moves:
        table = play(table, move)
        if move != TURN:
            yield table


def _puzzle_at(table: Table, themes: Collection[Theme]) -> Entry | None:
    options = options_of(table)
    if not 2 <= len(options) <= MOST_OPTIONS or any(option.is_safe(table) for option in options):
        return None
    obvious = obvious_option(table)
    if not any(_may_teach(table, obvious, option, themes) for option in options):
        return None
    for shuffles, within, gap in CHECKS:
        solution = solution_of(table, shuffles, f"puzzle {shuffles}")
        right = solution.right
        if (
            not solution.is_clear(within, gap)
            or len(right) > MOST_RIGHT
            or solution.outcome_of(table, obvious) in right
        ):
            return None
    right = [each._replace(sequel=run_to_end(sequel_of(table, each.option))) for each in right]
    theme = theme_of(table, obvious, right)
    has_words = all(refutation_of(table, each.option, right).is_convincing for each in solution.wrong)
    if not (theme and theme in themes and has_words and all(_shows_why(table, each) for each in right)):
        return None
    return Entry(theme, first_rating(table, solution), table.text(), right + solution.wrong)


def _may_teach(table: Table, wrong: Option, right: Option, themes: Collection[Theme]) -> bool:
    """A quick guess, made before any shuffle, at the theme if this option were the best."""
    guess = [Outcome(right, 1.0)]
    return (
        wrong.effect(table) != right.effect(table)
        and refutation_of(table, wrong, guess).is_convincing
        and theme_of(table, wrong, guess) in themes
    )


def _shows_why(table: Table, outcome: Outcome) -> bool:
    """Whether a few more moves, all of which a player can foresee, make progress."""
    end = outcome.option.after(table)
    for option in outcome.sequel:
        end = option.after(end)
    return bool(outcome.sequel) and is_progress(table, end)


def first_rating(table: Table, solution: Solution) -> int:
    """The rating at which the testers would be expected to solve the puzzle as often as they do."""
    right = solution.right
    solved = len(right) / len(solution.outcomes) + sum(
        (solution.outcome_of(table, option) in right) / TRIES
        for player in TESTERS
        for option in _first_options(player, table)
    )
    ratings = (GUESSER_RATING, *TESTERS.values())
    return min(
        range(500, 2500, 10), key=lambda puzzle: abs(sum(expected(each, puzzle) for each in ratings) - solved)
    )


def _first_options(player: Player, table: Table) -> list[Option]:
    """A game may have no card move, if the casual player turned past the only ones."""
    played = (game.moves for game in islice(games(player, table, "puzzle", knows_stock=True), TRIES))
    return [first_option(moves) for moves in played if set(moves) - {TURN}]
