"""Hints: the next move and the reason for it. A reason never names a face-down card."""

from contextlib import suppress
from typing import TypedDict

from django.utils.translation import gettext as _

from games.core.solving import jobs
from games.core.solving.pool import pool
from games.core.store.models import Game
from games.fair.chances import is_calibrated
from games.fair.options import Option, first_option
from games.fair.purposes import purpose_of
from games.fair.view import is_fully_known
from games.features.coach import judge
from games.features.coach.advice import explained_options
from games.features.coach.models import Proof
from games.features.coach.sentences import purpose_text
from games.rules.line import Line
from games.rules.moves import TURN, Move, play_all
from games.rules.outlook import is_stuck
from games.rules.stock import never_turned
from games.rules.table import Table
from games.solver.answer import Verdict
from games.web.errors import Busy, RateLimited
from games.web.limits import rates
from games.web.limits.rates import Requester

SECONDS = 3.0


class HintJson(TypedDict):
    """`moves` is any stock turns and then one card move, or one turn while the stock has cards never seen.
    `guess` means that no search has proven the move.

    `chance` is the move's fair chance, if that was worked out and is calibrated. `peeked` means that the fair coach
    rates another move clearly higher, which a look at the face-down cards has proven to lose.
    On a lost table `moves` is empty, and `homeward` is the next step of a line that ends with `most_home` cards home.
    """

    version: int
    verdict: Verdict
    moves: list[str]
    guess: bool
    why: str
    chance: float | None
    peeked: bool
    homeward: list[str]
    most_home: int | None


def hint_for(game: Game, requester: Requester) -> HintJson:
    table = Table.from_text(game.table)
    verdict, line = judge.judge(game, table, SECONDS, requester)
    chance, peeked = None, False
    if verdict == "winnable":
        line, chance, peeked = _fairest(game, table, line, requester)
    elif verdict == "unknown":
        best = explained_options(table, requester)[0]
        line, chance = tuple(best.option.moves), best.chance
    else:
        line = _homeward(game, table, requester)
    option = Option(0, TURN) if line == (TURN,) else first_option(line) if line else None
    lost = verdict == "lost"
    if option and option.turns and never_turned(table):  # naming the card would give the stock away
        option = Option(0, TURN)
    return HintJson(
        version=game.version,
        verdict=verdict,
        moves=option.moves if option and not lost else [],
        guess=verdict == "unknown",
        why=purpose_text(purpose_of(table, option)) if option else _("No line of play wins from here."),
        chance=chance if is_calibrated(table.rules) else None,
        peeked=peeked,
        homeward=option.moves if option and lost else [],
        most_home=play_all(table, line).home if lost else None,
    )


def _fairest(
    game: Game, table: Table, line: tuple[Move, ...], requester: Requester
) -> tuple[tuple[Move, ...], float | None, bool]:
    """Return a winning line, the chance of its first move, and whether choosing that move took a look."""
    known = is_fully_known(table)
    if known and line[0] != TURN:  # no move is better, and none is nearer
        return line, 1.0, False
    with suppress(Busy, RateLimited):  # the known line wins too, so a busy solver need not stop the hint
        found = pool.run(jobs.fairest_win, table, line, requester=requester)
        if found.line != line:
            judge.replace_line(game, table, found.line)
        return found
    return line, 1.0 if known else None, False


def _homeward(game: Game, table: Table, requester: Requester) -> tuple[Move, ...]:
    """Later hints keep to the same line, so that the number of cards that they promise does not fall."""
    if is_stuck(table):
        return ()
    proof = game.proofs.exclude(homeward_line="").order_by("pk").last()
    if proof and (rest := judge.rest_of(proof.homeward_line, Table.from_text(proof.table), table)):
        return rest
    rates.SEARCHES.count_use(requester.player_id)
    line = pool.run(jobs.most_home, table, requester=requester)
    if line:
        Proof.objects.create(game=game, table=table.text(), homeward_line=Line.of(line).text())
    return line
