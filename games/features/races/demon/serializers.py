"""A round of Racing Demon as JSON. It is the same for every viewer, and has no face-down reserve card."""

from typing import TypedDict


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
