"""A date's leaderboard. The order is unassisted before assisted, then most cards home, then fewest card moves."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import accumulate
from time import monotonic
from typing import NamedTuple, TypedDict

from django.db.models import Count, QuerySet

from games.core.players.names import name_key, told_apart
from games.features.daily.counting import ON_BOARD
from games.features.daily.models import Attempt

TOP = 50
CACHE_FROM_PLAYERS = 500  # a smaller leaderboard is cheap enough to count on every read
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


class BoardJson(TypedDict):
    """`chart[n]` counts the players with n cards home."""

    date: str
    players: int
    winners: int
    chart: list[int]
    results: list[BoardRow]
    you: BoardRow | None


class Result(NamedTuple):
    player_id: int
    name: str
    home: int
    card_moves: int
    seconds: int
    assisted: bool


RESULT_FIELDS = ("player", "player__name", "home", "card_moves", "seconds", "assisted")


@dataclass
class Leaderboard:
    day: date
    standings: list[Standing]  # each distinct result, best first
    ahead: list[int]  # how many players are ahead of each standing; the last item is the total
    chart: list[int]
    top: list[Result]

    @property
    def is_large(self) -> bool:
        return self.ahead[-1] >= CACHE_FROM_PLAYERS

    def json(self, own: Result | None) -> BoardJson:
        """Return the leaderboard as shown to a viewer whose result is `own`."""
        own_id, rows = own.player_id if own else None, self._top_rows
        if own and name_key(own.name) in self._top_names:
            if own_id in rows:
                own = own._replace(name=rows[own.player_id]["name"])
            else:  # a namesake of someone in the top
                rows = self._rows_of([*self.top, own])
                own = own._replace(name=rows.pop(own.player_id)["name"])
        return BoardJson(
            date=self.day.isoformat(),
            players=self.ahead[-1],
            winners=self.chart[52],
            chart=self.chart,
            results=[{**row, "you": True} if each == own_id else row for each, row in rows.items()],
            you=self._row(own, you=True) if own else None,
        )

    @cached_property
    def _top_rows(self) -> dict[int, BoardRow]:
        return self._rows_of(self.top)

    @cached_property
    def _top_names(self) -> set[str]:
        return {name_key(result.name) for result in self.top}

    def _rows_of(self, results: list[Result]) -> dict[int, BoardRow]:
        names = told_apart({result.player_id: result.name for result in results})
        return {
            result.player_id: self._row(result._replace(name=names[result.player_id]), you=False)
            for result in results
        }

    def _row(self, result: Result, you: bool) -> BoardRow:
        standing = (result.assisted, -result.home, result.card_moves)
        return BoardRow(
            rank=self.ahead[bisect_left(self.standings, standing)] + 1,
            name=result.name,
            home=result.home,
            card_moves=result.card_moves,
            seconds=result.seconds,
            assisted=result.assisted,
            you=you,
        )


_cached: dict[date, tuple[float, Leaderboard]] = {}


def leaderboard_for(day: date) -> Leaderboard:
    expires, counted = _cached.get(day, (0.0, None))
    if counted and monotonic() < expires:
        return counted
    if counted:  # other threads keep using the cached leaderboard while this one recounts
        _cached[day] = (monotonic() + CACHE_SECONDS, counted)
    began, counted = monotonic(), _count(day)
    for stale in [
        other
        for other, (expiry, _leaderboard) in list(_cached.items())
        if other == day or expiry < began - 60
    ]:
        _cached.pop(stale, None)
    if counted.is_large:
        _cached[day] = (began + CACHE_SECONDS, counted)
    return counted


def _on_leaderboard(day: date) -> QuerySet[Attempt]:
    return Attempt.objects.filter(ON_BOARD, date=day)


def _count(day: date) -> Leaderboard:
    ordered = _on_leaderboard(day).order_by("assisted", "-home", "card_moves")
    groups = list(ordered.values_list("assisted", "home", "card_moves").annotate(players=Count("*")))
    chart = [0] * 53
    for _assisted, home, _card_moves, players in groups:
        chart[home] += players
    top = ordered.order_by("assisted", "-home", "card_moves", "game__started_at")
    return Leaderboard(
        day=day,
        standings=[(assisted, -home, card_moves) for assisted, home, card_moves, _players in groups],
        ahead=list(accumulate((group[3] for group in groups), initial=0)),
        chart=chart,
        top=[Result(*row) for row in top.values_list(*RESULT_FIELDS)[:TOP]],
    )


def leaderboard_json(day: date, player_id: int | None) -> BoardJson:
    own = (
        _on_leaderboard(day).filter(player_id=player_id).values_list(*RESULT_FIELDS).first()
        if player_id
        else None
    )
    return leaderboard_for(day).json(Result(*own) if own else None)


def results_by_device(day: date, device_ids: set[str]) -> dict[str, Result | None]:
    """One query, however many devices."""
    rows = (
        _on_leaderboard(day)
        .filter(player__devices__in=device_ids)
        .values_list("player__devices", *RESULT_FIELDS)
    )
    return dict.fromkeys(device_ids) | {device_id: Result(*row) for device_id, *row in rows}
