"""Giving a player a puzzle, and judging the answer."""

from contextlib import suppress

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.play.errors import IllegalMoveInRequest
from games.core.players import services as players
from games.core.players.identity import Caller
from games.core.solving.pool import pool
from games.fair.options import Option
from games.fair.themes import Theme
from games.features.puzzles import answers, own, returns
from games.features.puzzles.choosing import choose, store_catalogue
from games.features.puzzles.models import OwnPuzzle, Puzzle, PuzzleColumns
from games.features.puzzles.sequels import sequel_of
from games.features.puzzles.serializers import PuzzleAnswerJson, options_json
from games.features.puzzles.solution import Outcome, Solution
from games.rules.errors import IllegalMove
from games.rules.moves import TURN, Move, play
from games.rules.table import Table
from games.web.errors import Busy, Invalid, NotFound, RateLimited
from games.web.limits import rates
from games.web.limits.rates import Requester


def next_puzzle(caller: Caller, theme: Theme | None) -> Puzzle:
    player_id = caller.ensure_player().player_id
    rates.PUZZLES.count_use(player_id)
    store_catalogue()
    with transaction.atomic():
        players.lock(player_id)
        if puzzle := choose(player_id, theme):
            return puzzle
    raise NotFound(
        _("You have answered every puzzle of this theme.") if theme else _("You have answered every puzzle.")
    )


def next_own_puzzle(player_id: int | None) -> OwnPuzzle:
    if puzzle := own.due(player_id or 0).first():
        return puzzle
    raise NotFound(_("None of your own mistakes is waiting. Review a game to find more."))


def puzzle_for(player_id: int | None, puzzle_id: str) -> Puzzle | OwnPuzzle:
    store_catalogue()
    puzzle = (
        Puzzle.objects.filter(pk=puzzle_id).first()
        or own.allowed(player_id or 0).filter(pk=puzzle_id).first()
    )
    if not puzzle:
        raise NotFound(_("There is no such puzzle, or it is another player's own."))
    return puzzle


def answer(caller: Caller, puzzle_id: str, moves: list[Move]) -> PuzzleAnswerJson:
    puzzle = puzzle_for(caller.player_id, puzzle_id)
    table = Table.from_text(puzzle.table)
    tried = _option_in(table, moves).effect(table)
    player_id = caller.ensure_player().player_id
    rates.PUZZLES.count_use(player_id)
    solution = _with_sequels(puzzle, table, tried, caller.requester)
    by_outcome = [options_json(table, solution, outcome) for outcome in solution.outcomes]
    place = [outcome.option.effect(table) for outcome in solution.outcomes].index(tried)
    solved = by_outcome[place][0]["right"]
    with transaction.atomic():
        [player] = players.lock(player_id)
        if isinstance(puzzle, OwnPuzzle):
            puzzle.refresh_from_db()
            counted, change, due_at = returns.record(puzzle, solved), 0, puzzle.due_at
        else:
            first, counted = answers.record(player, puzzle.pk, solved)
            change, due_at = answers.change_from(first), first.due_at
        rating = answers.standing_of(player_id).rating
    return PuzzleAnswerJson(
        solved=solved,
        option=sum(map(len, by_outcome[:place])),
        options=[option for options in by_outcome for option in options],
        counted=counted,
        rating=round(rating),
        change=change,
        due_at=due_at.isoformat() if due_at else None,
    )


def _option_in(table: Table, moves: list[Move]) -> Option:
    """The turns only serve to reach a card, so looking through the stock first costs nothing."""
    for index, move in enumerate(moves):
        try:
            table = play(table, move)
        except IllegalMove as reason:
            raise IllegalMoveInRequest(str(reason), index) from None
    *turns, last = moves
    if last == TURN or set(turns) - {TURN}:
        raise Invalid(_("moves: Give any turns of the stock, and then one card move."))
    return Option(len(turns), last)


def _with_sequels(puzzle: PuzzleColumns, table: Table, tried: object, requester: Requester) -> Solution:
    """Only the catalogue stores its sequels. If the solver is busy, the answer goes without."""
    solution = puzzle.solution
    wanted = [each for each in solution.right if each == solution.best or each.option.effect(table) == tried]

    def with_sequel(outcome: Outcome) -> Outcome:
        if isinstance(puzzle, OwnPuzzle) and outcome in wanted:
            with suppress(Busy, RateLimited):
                sequel = pool.run(sequel_of, table, outcome.option, requester=requester)
                return outcome._replace(sequel=sequel)
        return outcome

    return solution._replace(outcomes=list(map(with_sequel, solution.outcomes)))
