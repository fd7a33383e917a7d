"""Decides whether a game's table can be won, from stored proofs if possible and otherwise with the solver."""

from datetime import timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.utils import timezone

from games.core.solving import jobs
from games.core.solving.pool import pool
from games.core.store.models import Game
from games.features.coach.models import Proof
from games.rules.line import Line
from games.rules.moves import TURN, Move, play
from games.rules.outlook import has_dead_column, is_stuck
from games.rules.stock import turns_between
from games.rules.table import Table
from games.solver.answer import Verdict
from games.web.limits import rates
from games.web.limits.rates import Requester

PROOFS_CONSULTED = 20
LINES_KEPT = 3
PROOFS_KEPT = timedelta(days=2)


class Judgement(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()


def judge(game: Game, table: Table, seconds: float, requester: Requester) -> Judgement:
    """If this needs a search, the search counts against the requester's rate limit."""
    if table.won:
        return Judgement("winnable")
    if is_stuck(table) or has_dead_column(table):
        return Judgement("lost")
    for proof in game.proofs.order_by("-pk")[:PROOFS_CONSULTED]:
        if known := _follows_from(proof, table):
            return known
    undecided = f"undecided:{game.id}:{table.text()}"  # the same search would only run out of time again
    if cache.get(undecided, 0) >= seconds:
        return Judgement("unknown")
    rates.SEARCHES.count_use(requester.player_id)
    answer = pool.run(jobs.decide, table, seconds, requester=requester)
    if answer.verdict == "unknown":
        cache.set(undecided, seconds)
    else:
        Proof.objects.create(game=game, table=table.text(), winning_line=Line.of(answer.moves).text())
    return Judgement(answer.verdict, answer.moves)


def _follows_from(proof: Proof, table: Table) -> Judgement | None:
    proven = Table.from_text(proof.table)
    if proof.winning_line:
        rest = rest_of(proof.winning_line, proven, table)
        return Judgement("winnable", rest) if rest else None
    reached = turns_between(proven, table) is not None or rest_of(proof.homeward_line, proven, table)
    return Judgement("lost") if reached else None


def rest_of(line: str, start: Table, table: Table) -> tuple[Move, ...]:
    """If turning the stock leads from `table` onto the line that is played from `start`, return the moves left."""
    moves = tuple(Line.from_text(line))
    for index, move in enumerate(moves):
        if move != TURN and (turns := turns_between(table, start)) is not None:
            return (TURN,) * turns + moves[index:]
        start = play(start, move)
    return ()


def replace_line(game: Game, table: Table, line: tuple[Move, ...]) -> None:
    """Make this the winning line that later hints follow. Each stored line is replayed to find a table, so few stay."""
    Proof.objects.create(game=game, table=table.text(), winning_line=Line.of(line).text())
    older = game.proofs.exclude(winning_line="").order_by("-pk").values_list("pk", flat=True)[LINES_KEPT:]
    game.proofs.filter(pk__in=list(older)).delete()


def forget_old_proofs() -> float:
    """A background task."""
    Proof.objects.filter(found_at__lt=timezone.now() - PROOFS_KEPT).delete()
    return 600.0
