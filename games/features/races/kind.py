"""All that differs between the kinds of race. They share the lobby, the seats, rematches and the socket."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext as _

from games.features.races.models import Race, Seat
from games.rules.cards import Pile
from games.web.errors import Invalid
from games.web.limits.rates import Requester
from games.web.pool.workers import THE_SERVER

if TYPE_CHECKING:
    from games.features.races.room import Room
    from games.features.races.serializers import RaceJson


class Suggestion(NamedTuple):
    handicaps: list[int]  # in the order of the seats
    difficulty: str = ""


class Kind(ABC):
    """A method that takes a room is called while its race is locked."""

    most_seats: int
    handicap: str  # the seat's field that evens out a race
    default_rounds = 1
    foreign_terms: frozenset[str]  # the fields of a request that are only for the other kind

    def check_terms(self, given: Iterable[str]) -> None:
        if foreign := self.foreign_terms.intersection(given):
            raise Invalid(_("%(field)s cannot be given for this kind of race.") % {"field": min(foreign)})

    @abstractmethod
    def fresh_seed(self, draw: int, difficulty: str, requester: Requester) -> str:
        """With a difficulty, never call this in a transaction: it may wait for a worker."""

    @abstractmethod
    def computer_seat(self, race: Race, strength: str, requester: Requester, twin: str = "") -> Seat:
        """An unsaved seat. Never call this in a transaction: it may wait for a worker.

        Give each computer of a race its own `twin`, or two of one strength may play the very same game.
        """

    def computer_seat_at_once(self, race: Race, strength: str) -> Seat:
        """A kind whose `computer_seat` does wait must return a `stand_in` here."""
        return self.computer_seat(race, strength, THE_SERVER)

    @abstractmethod
    def start(self, room: "Room") -> None:
        """The countdown has begun, and the race has its `starts_at`."""

    @abstractmethod
    def catch_up(self, room: "Room") -> None:
        """Do whatever is due, and set the race's `due_at`. After a restart, this can run late."""

    @abstractmethod
    def give_up(self, room: "Room", seats: list[Seat]) -> None:
        """These seats' player leaves after the countdown has begun."""

    @abstractmethod
    def place(self, race: Race, seat: Seat, seats: list[Seat]) -> int | None:
        """None until it is final."""

    @abstractmethod
    def revealed(self, race: Race) -> tuple[str, Pile]:
        """The seed and the deck of a finished race. Either may be empty."""

    @abstractmethod
    def suggest(self, finished: "Room") -> Suggestion | None:
        """What would make the rematch closer. None if this race was close enough."""

    def complete(self, view: "RaceJson", race: Race) -> "RaceJson":
        """Add to a race's JSON what only this kind has."""
        return view
