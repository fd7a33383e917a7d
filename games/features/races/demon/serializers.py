"""A round of Racing Demon as JSON. It is the same for every viewer, and has no face-down reserve card."""

from functools import lru_cache
from typing import TYPE_CHECKING, TypedDict

from games.features.races.demon.live import LiveRound
from games.features.races.models import Race
from games.rules import demon
from games.rules.table import Table

if TYPE_CHECKING:
    from games.features.races.serializers import RaceJson, SeatJson


class DemonReserveJson(TypedDict):
    count: int
    top: str | None


class DemonTableJson(TypedDict):
    """`version` counts the seat's own moves in this round, and `home` its cards on the shared piles.

    `taken` is whether a card has left the waste since it was last turned over.
    """

    version: int
    columns: list[list[str]]
    reserve: DemonReserveJson
    stock: list[str]
    waste: list[str]
    taken: bool
    home: int
    points: int
    legal: list[str]


class RoundJson(TypedDict):
    """`foundations` is the top card of each shared pile, oldest first, and `owners` the seat that played each.

    Seats count from 0, and `tables` is in their order. `out` is the seat that emptied its reserve.
    The round ends at `quiet_until` unless somebody's points rise first.
    Once it is over, the next is dealt at `next_at`.
    """

    number: int
    of: int
    over: bool
    out: int | None
    starts_at: str
    quiet_until: str | None
    next_at: str | None
    foundations: list[str]
    owners: list[int]
    tables: list[DemonTableJson]


def with_round(view: "RaceJson", race: Race, live: LiveRound | None) -> "RaceJson":
    """Add the round to a race's JSON, and make the seats' counts follow it."""
    shown = _round_json(race, live) if live else None
    counts = (
        [(table["home"], table["reserve"]["count"]) for table in shown["tables"]]
        if shown
        else [(0, seat["reserve_size"]) for seat in view["seats"]]
    )
    seats: list[SeatJson] = [
        {**seat, "home": home, "best": home, "reserve": reserve, "course": None, "line": None}
        for seat, (home, reserve) in zip(view["seats"], counts, strict=True)
    ]
    return {**view, "seats": seats, "round": shown}


def _round_json(race: Race, live: LiveRound) -> RoundJson:
    state, over = live.state, live.ended_at is not None
    tables: list[DemonTableJson] = []
    for table, version, taken in zip(state.tables, live.versions, state.taken, strict=True):
        own = _table_json(table)
        legal = [] if over else sorted((*own["legal"], *demon.home_moves(state.foundations, table)))
        tables.append({**own, "version": version, "taken": taken, "legal": legal})
    return RoundJson(
        number=live.number,
        of=race.rounds,
        over=over,
        out=state.out,
        starts_at=live.starts_at.isoformat(),
        quiet_until=None if over else live.quiet_until.isoformat(),
        next_at=race.due_at.isoformat() if race.due_at else None,
        foundations=list(state.foundations),
        owners=list(state.owners),
        tables=tables,
    )


@lru_cache(maxsize=2048)
def _table_json(table: Table) -> DemonTableJson:
    """The part that a rival's move cannot change. Callers share the result, so they must not change it."""
    return DemonTableJson(
        version=0,
        columns=[list(column) for column in table.columns],
        reserve=DemonReserveJson(count=len(table.reserve), top=table.reserve[-1] if table.reserve else None),
        stock=list(table.stock),
        waste=list(table.waste),
        taken=False,
        home=table.home,
        points=demon.points(table),
        legal=demon.own_moves(table),
    )
