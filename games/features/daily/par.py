"""A date's par as JSON, for those who may see it."""

from contextlib import suppress
from datetime import date
from typing import TypedDict

from games.features.daily import calendar
from games.features.daily.deals import par_for
from games.features.daily.services import may_see_play
from games.rules.deal import deck_for
from games.rules.line import Line
from games.rules.moves import TURN
from games.web.errors import Busy, RateLimited
from games.web.limits.rates import Requester


class CoachGameJson(TypedDict):
    home: int
    card_moves: int
    moves: list[str]


class ParJson(TypedDict):
    """`moves` is the shortest win found. No win has fewer card moves than `lower_bound`, so it is `proven` if equal.

    `coach` is the fair coach's own game on this deal. While the leaderboard is open, both `moves` are empty and `deck`
    is null.
    """

    card_moves: int
    moves: list[str]
    deck: list[str] | None
    lower_bound: int
    proven: bool
    coach: CoachGameJson


def par_json(day: date, requester: Requester) -> ParJson | None:
    """If the solver is too busy to work it out, the rest of the answer goes without it."""
    par = None
    with suppress(Busy, RateLimited):
        par = par_for(day, requester) if may_see_play(requester.player_id, day) else None
    if not par:
        return None
    moves, coach_moves = list(Line.from_text(par.line)), list(Line.from_text(par.coach_line))
    closed = not calendar.is_open(day)
    return ParJson(
        card_moves=_card_moves(moves),
        moves=moves if closed else [],
        deck=list(deck_for(par.deal.seed)) if closed else None,
        lower_bound=par.lower_bound,
        proven=par.lower_bound == _card_moves(moves),
        coach=CoachGameJson(
            home=par.coach_home, card_moves=_card_moves(coach_moves), moves=coach_moves if closed else []
        ),
    )


def _card_moves(moves: list[str]) -> int:
    return len(moves) - moves.count(TURN)
