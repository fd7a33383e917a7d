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


class OptionJson(TypedDict):
    """`moves` is any stock turns and then one card move. While the stock has cards never seen, it may be one turn."""

    moves: list[str]
    chance: float
    why: str


class AdviceJson(TypedDict):
    """A chance is how often the fair coach itself goes on to win. `options` is best first, and empty when stuck.

    Unless `calibrated`, the chances are rough: use them to compare moves, and do not show them as percentages.
    """

    version: int
    calibrated: bool
    chance: float
    options: list[OptionJson]


def explained_options(table: Table, requester: Requester) -> list[Explained]:
    """The work is short and bounded, so it does not count as a search."""
    if is_stuck(table):
        return []
    return pool.run(jobs.explained_advice, as_seen(table), requester=requester)


def advice_for(game: Game, requester: Requester) -> AdviceJson:
    options = [
        OptionJson(moves=option.moves, chance=chance, why=reason_text(reason))
        for option, chance, reason in explained_options(Table.from_text(game.table), requester)
    ]
    return AdviceJson(
        version=game.version,
        calibrated=is_calibrated(game.rule_set),
        chance=options[0]["chance"] if options else 0.0,
        options=options,
    )
