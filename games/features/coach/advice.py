"""Advice: the fair player's chance for each card move on offer."""

from typing import TypedDict

from games.core.solving import jobs
from games.core.solving.pool import pool
from games.core.store.models import Game
from games.fair.chances import is_calibrated
from games.fair.findings import Explained
from games.fair.view import as_seen
from games.features.coach.sentences import reason_text
from games.rules.outlook import is_stuck
from games.rules.table import Table
from games.web.limits.rates import Requester


class RatedMovesJson(TypedDict):
    moves: list[str]
    chance: float
    why: str


class OptionJson(RatedMovesJson):
    """`moves` is any stock turns and then one card move. While the stock has cards never seen, it may be one turn.

    `then` is what the coach would play next, up to the first move that shows an unknown card, and five card moves at
    most. It is null if the request's `follow` left this option out.
    """

    then: list[str] | None


class AdviceJson(TypedDict):
    """A chance is how often the fair coach itself goes on to win. `options` is best first, and empty when stuck or won.

    Unless `calibrated`, the chances are rough: use them to compare moves, and do not show them as percentages.
    """

    version: int
    calibrated: bool
    chance: float
    options: list[OptionJson]


def explained_options(table: Table, requester: Requester) -> list[Explained]:
    """The work is short and bounded, so it does not count as a search."""
    if table.won or is_stuck(table):
        return []
    return pool.run(jobs.explained_advice, as_seen(table), requester=requester)


def advice_for(game: Game, table: Table, follow: int | None, requester: Requester) -> AdviceJson:
    """`follow` is how many options get their `then`; None means all."""
    explained = explained_options(table, requester)
    options = [
        OptionJson(moves=each.option.moves, chance=each.chance, why=reason_text(each.reason), then=None)
        for each in explained
    ]
    if followed := [each.option for each in explained[:follow]]:
        lines = pool.run(jobs.following_each, as_seen(table), followed, requester=requester)
        for option, line in zip(options, lines, strict=False):
            option["then"] = [move for each in line for move in each.moves]
    return AdviceJson(
        version=game.version,
        calibrated=is_calibrated(game.rule_set),
        chance=options[0]["chance"] if options else float(table.won),
        options=options,
    )
