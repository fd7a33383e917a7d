"""The moves of a match, in the order that the server applied them."""

import re
from typing import TypedDict

from games.features.races.demon.live import LiveRound
from games.features.races.demon.models import RoundPage
from games.features.races.models import Race
from games.rules.moves import Move

PAGE_SIZE = 800  # characters; every move rewrites the tail, so it is kept short


class RoundEntryJson(TypedDict):
    """`seat` counts from 0, and `ms` is the time since the round was dealt."""

    seat: int
    move: str
    ms: int


def turn_page(race: Race, live: LiveRound) -> None:
    """Move the tail to a row of its own. Save the round in the same transaction."""
    if live.log_tail:
        RoundPage.objects.create(race=race, round=live.number, entries=live.log_tail)
        live.log_tail = ""


def read_round(race: Race, live: LiveRound, number: int) -> str:
    """Call this while the race is locked or finished, so that no page is turned meanwhile."""
    pages = race.round_pages.filter(round=number).order_by("pk").values_list("entries", flat=True)
    return "".join(pages) + (live.log_tail if number == live.number else "")


def read_match(race: Race) -> list[str]:
    live = LiveRound.of(race)
    return [read_round(race, live, number) for number in range(1, live.number + 1)]


def entries_in(text: str) -> list[RoundEntryJson]:
    entries = (entry.split(",") for entry in text.split())
    return [RoundEntryJson(seat=int(seat), move=move, ms=int(ms)) for seat, move, ms in entries]


def moves_of(seat: int, text: str) -> list[Move]:
    return re.findall(f" {seat},([^,]+)", f" {text}")
