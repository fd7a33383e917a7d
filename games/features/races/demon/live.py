"""The latest round of a match: its cards, and all that the referee must remember, in one column of the race."""

from datetime import datetime, timedelta
from typing import Self

import msgspec

from games.features.races.models import MS, Race
from games.rules import demon
from games.rules.cards import Card
from games.rules.moves import Move

QUIET_MS = demon.QUIET_SECONDS * 1000
PAUSE = timedelta(seconds=6)  # between two rounds


class Computer(msgspec.Struct, array_like=True):
    """It will make `move` at `ms`, if that is still legal, and then choose its next."""

    seat: int
    strength: str
    ms: int
    move: Move | None = None


class LiveRound(msgspec.Struct, dict=True):
    """A time in `ms` is since the deal."""

    number: int
    starts_at: datetime
    cards: str
    versions: list[int]
    earlier_moves: list[int]  # each seat's, in the rounds before this one
    computers: list[Computer]
    heard_at: datetime  # when a person last moved in this match
    light_saves: int  # how many of the race's revisions changed nothing but the round
    log_tail: str = ""
    ms: int = 0  # of the latest move
    quiet_ms: int = QUIET_MS  # when the round ends, unless somebody's points rise first
    excused_ms: int = 0  # the end of the latest downtime that `quiet_ms` allows for
    pile_ms: list[int] = []  # when each shared pile last changed
    played_by: dict[Card, int] = {}  # the seat that last sent each card home
    ended_at: datetime | None = None

    def __post_init__(self) -> None:
        self.state = demon.Round.from_text(self.cards)

    @classmethod
    def of(cls, race: Race) -> Self:
        return msgspec.json.decode(race.round, type=cls)

    def text(self) -> str:
        self.cards = self.state.text()
        return msgspec.json.encode(self).decode()

    @property
    def quiet_until(self) -> datetime:
        return self.starts_at + self.quiet_ms * MS

    @property
    def wake_at(self) -> datetime:
        """When the clock next has something to do."""
        if self.ended_at:
            return self.ended_at + PAUSE
        return self.starts_at + min([self.quiet_ms, *(computer.ms for computer in self.computers)]) * MS

    def ms_at(self, now: datetime) -> int:
        """It never runs backwards, though two machines' clocks may differ."""
        return max(self.ms, (now - self.starts_at) // MS)

    def moves_by(self, seat: int) -> int:
        """In the whole match."""
        return self.earlier_moves[seat] + self.versions[seat]

    def play(self, seat: int, move: Move, now: datetime) -> None:
        before, after = self.state, demon.play(self.state, seat, move)
        self.state, self.ms = after, self.ms_at(now)
        self.versions[seat] += 1
        self.log_tail += f"{seat},{move},{self.ms} "
        if demon.scored(before, after):
            self.quiet_ms = self.ms + QUIET_MS
        for pile in demon.changed_piles(before, after):
            self.pile_ms[pile : pile + 1], self.played_by[after.foundations[pile]] = [self.ms], seat

    def excuse(self, since: datetime, now: datetime) -> None:
        """Take a time when the clock was stopped out of the quiet minute. Doing so twice changes nothing."""
        counted_from = max((since - self.starts_at) // MS, self.quiet_ms - QUIET_MS, self.excused_ms)
        self.excused_ms = self.ms_at(now)
        self.quiet_ms += max(0, self.excused_ms - counted_from)
