"""A date's board: unassisted before assisted, then most cards home, then fewest card moves."""

from bisect import bisect_left
from datetime import date
from itertools import accumulate
from time import monotonic
from typing import NamedTuple, TypedDict

from django.db.models import Count, QuerySet

from games.daily.models import Attempt

TOP = 50
CROWD = 500  # a smaller board is cheap enough to count on every read
CACHE_SECONDS = 2.0

Standing = tuple[bool, int, int]


class BoardRow(TypedDict):
    rank: int
    name: str
    home: int
    card_moves: int
    seconds: int
    assisted: bool
    you: bool


class BoardView(TypedDict):
    """`chart[n]` counts the players with n cards home."""

    date: str
    players: int
    winners: int
    chart: list[int]
    results: list[BoardRow]
    you: BoardRow | None


class Tally(NamedTuple):
    standings: list[Standing]  # each different result, best first
    ahead: list[int]  # how many players are ahead of each, and then how many there are in all
    chart: list[int]
    top: list[Attempt]

    def rank(self, attempt: Attempt) -> int:
        standing = (attempt.assisted, -attempt.home, attempt.card_moves)
        return self.ahead[bisect_left(self.standings, standing)] + 1


_crowded: dict[date, tuple[float, Tally]] = {}


def tally(day: date) -> Tally:
    expires, counted = _crowded.get(day, (0.0, None))
    if counted and monotonic() < expires:
        return counted
    if counted:  # others go on reading the old count while this thread makes the new one
        _crowded[day] = (monotonic() + CACHE_SECONDS, counted)
    began, counted = monotonic(), _count(day)
    for stale in [
        other for other, (expiry, _tally) in list(_crowded.items()) if other == day or expiry < began - 60
    ]:
        _crowded.pop(stale, None)
    if counted.ahead[-1] >= CROWD:
        _crowded[day] = (began + CACHE_SECONDS, counted)
    return counted


def _on_board(day: date) -> QuerySet[Attempt]:
    return Attempt.objects.filter(date=day, card_moves__gt=0)


def _count(day: date) -> Tally:
    ordered = _on_board(day).order_by("assisted", "-home", "card_moves")
    groups = list(ordered.values_list("assisted", "home", "card_moves").annotate(players=Count("*")))
    chart = [0] * 53
    for _assisted, home, _card_moves, players in groups:
        chart[home] += players
    return Tally(
        standings=[(assisted, -home, card_moves) for assisted, home, card_moves, _players in groups],
        ahead=list(accumulate((group[3] for group in groups), initial=0)),
        chart=chart,
        top=list(
            ordered.order_by("assisted", "-home", "card_moves", "game__started_at").select_related("player")[
                :TOP
            ]
        ),
    )


def board_view(day: date, player_id: int | None) -> BoardView:
    counted = tally(day)
    own = _on_board(day).filter(player_id=player_id).select_related("player").first() if player_id else None

    def row(attempt: Attempt) -> BoardRow:
        return BoardRow(
            rank=counted.rank(attempt),
            name=attempt.player.name,
            home=attempt.home,
            card_moves=attempt.card_moves,
            seconds=attempt.seconds,
            assisted=attempt.assisted,
            you=attempt.player_id == player_id,
        )

    return BoardView(
        date=day.isoformat(),
        players=counted.ahead[-1],
        winners=counted.chart[52],
        chart=counted.chart,
        results=[row(attempt) for attempt in counted.top],
        you=row(own) if own else None,
    )
