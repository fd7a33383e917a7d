"""A race at solitaire: each seat plays its own game of one deal, and the most cards home wins."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from games.core.play import saving
from games.core.solving.difficulty import Difficulty
from games.core.solving.graded_deals import graded_seed
from games.core.solving.ready_deals import winnable_seed
from games.core.store.models import Game, Status
from games.core.store.modes import ModeName
from games.core.store.standing import state_of
from games.features.races import recordings
from games.features.races.errors import RaceStarted
from games.features.races.head_starts import ALLOWANCE, even_head_starts
from games.features.races.kind import Kind, Suggestion
from games.features.races.models import MS, PRESENCE, Race, RaceStatus, Seat
from games.features.races.runs import runs_of
from games.rules.cards import Pile
from games.rules.rule_sets import CLASSIC
from games.web.broadcast import push
from games.web.errors import Busy, Invalid
from games.web.limits.rates import Requester

if TYPE_CHECKING:
    from games.features.races.room import Room

TIME_AFTER_FIRST_WIN = timedelta(minutes=2)


class Solitaire(Kind):
    most_seats = 8
    handicap = "head_start"
    foreign_terms = frozenset({"rounds", "reserve_size"})

    def fresh_seed(self, draw: int, difficulty: str, requester: Requester) -> str:
        return graded_seed(draw, difficulty, requester) if difficulty else winnable_seed(draw)

    def computer_seat(self, race: Race, strength: str, requester: Requester, twin: str = "") -> Seat:
        if not race.deal()[0]:
            raise Invalid(_("A computer cannot play a custom deal."))
        try:
            return recordings.of_computer(race.seed, race.draw, strength, requester, twin)
        except Busy:  # see `late_computers`
            return self.computer_seat_at_once(race, strength)

    def computer_seat_at_once(self, race: Race, strength: str) -> Seat:
        return Seat(kind="computer", strength=strength, stand_in=True)

    def start(self, room: "Room") -> None:
        assert room.race.starts_at
        last_start = room.race.starts_at + max(seat.wait_ms(room.seats) for seat in room.seats) * MS
        room.race.ends_at = last_start + timedelta(seconds=room.race.time_limit)

    def catch_up(self, room: "Room") -> None:
        """Deal, advance the recordings and finish the race, if each is due."""
        race = room.race
        if (
            not (race.starts_at and race.ends_at)
            or race.status == RaceStatus.FINISHED
            or room.now < race.starts_at
        ):
            return
        if race.status == RaceStatus.COUNTDOWN:
            _deal(room, race.starts_at)
        everyone_done = all(seat.status != Status.PLAYING for seat in room.people)
        # Resigning while ahead must not beat a recording, so in that case play the recordings to the deadline now.
        play_to_deadline = everyone_done and any(seat.status != Status.WON for seat in room.people)
        race.due_at = _play_recordings(
            room, race.starts_at, until=race.ends_at if play_to_deadline else room.now
        )
        if everyone_done or room.now >= race.ends_at:
            _finish(room)

    def give_up(self, room: "Room", seats: list[Seat]) -> None:
        raise RaceStarted(_("This race has already started. Resign your game to give up."))

    def place(self, race: Race, seat: Seat, seats: list[Seat]) -> int | None:
        final = race.status == RaceStatus.FINISHED or seat.status == Status.WON
        return 1 + sum(other.standing < seat.standing for other in seats) if final else None

    def revealed(self, race: Race) -> tuple[str, Pile]:
        return race.deal()

    def suggest(self, finished: "Room") -> Suggestion | None:
        race = finished.race
        runs, was_easy = runs_of(race, finished.seats), race.difficulty == Difficulty.EASY
        even = even_head_starts(runs, ALLOWANCE[race.draw], race.time_limit, was_easy)
        return Suggestion(even, Difficulty.EASY) if even else None


def record_change(room: "Room", game: Game, best: int, reserve: int) -> None:
    """Update a seat after its game changed. `best` is the most cards home at any point during the change."""
    if not (seat := next((seat for seat in room.seats if seat.game_id == game.id), None)):
        return  # its player is being deleted
    if seat.player and seat.player.bot and seat.presence_is_ending(room.now):
        seat.online_until = room.now + PRESENCE
        room.save(seat)
    if (seat.home, seat.reserve, seat.state) == (
        game.home,
        reserve,
        state_of(game),
    ) and best <= seat.best:
        return
    ms = (room.now - game.started_at) // MS + seat.wait_ms(room.seats)
    seat.record_progress(ms, best, reserve, room.race.revision + 1)
    seat.home, seat.line = game.home, "" if game.playing else game.line
    seat.follow(game)
    room.save(seat)
    if game.status == Status.WON:
        _shorten_deadline(room, room.now)
    room.catch_up()


def _deal(room: "Room", starts_at: datetime) -> None:
    race = room.race
    race.status, room.changed = RaceStatus.RUNNING, True
    seed, deck = race.deal()
    fields = {"mode": ModeName.RACE, "race": race.id, "winnable": race.winnable, "competing": True}
    fields["difficulty"] = race.difficulty
    # A fixed order avoids deadlocks.
    for seat in sorted(room.people, key=lambda seat: seat.player_id or 0):
        if seat.player_id:
            times = dict.fromkeys(("started_at", "played_at"), starts_at + seat.wait_ms(room.seats) * MS)
            seat.game = saving.create(seat.player_id, seed, race.draw, deck, CLASSIC, **fields, **times)
            seat.follow(seat.game)
        else:
            seat.status = Status.RESIGNED
        room.save(seat)
    for seat in room.seats:
        if seat.script and (wait := seat.wait_ms(room.seats)):
            seat.script = [[ms + wait, home, reserve] for ms, home, reserve in seat.script]
            room.save(seat)
    for recorded_id in filter(None, (seat.recorded_id for seat in room.seats)):
        push.recheck("rivals", recorded_id)


def _play_recordings(room: "Room", starts_at: datetime, until: datetime) -> datetime | None:
    """Apply the recordings' steps up to `until`. Return the time of the next step, or else the deadline."""
    moved: set[Seat] = set()
    due_at = room.race.ends_at
    while waiting := [seat for seat in room.seats if seat.script]:
        seat = min(waiting, key=lambda seat: seat.script[0][0])
        ms, home, reserve = seat.script[0]
        at = starts_at + ms * MS
        due_at = min(at, room.race.ends_at or at)
        if at > until or at > due_at:
            break
        seat.script = seat.script[1:]
        seat.record_progress(ms, home, reserve, room.race.revision + 1)
        if not seat.script:
            seat.status = Status.WON if home == 52 else Status.RESIGNED
        if home == 52:
            _shorten_deadline(room, at)
        moved.add(seat)
        due_at = room.race.ends_at
    for seat in moved:
        room.save(seat)
    return due_at


def _shorten_deadline(room: "Room", won_at: datetime) -> None:
    room.race.ends_at = min(won_at + TIME_AFTER_FIRST_WIN, room.race.ends_at or won_at)


def _finish(room: "Room") -> None:
    race = room.race
    race.status, race.due_at, room.changed = RaceStatus.FINISHED, None, True
    race.ends_at = min(room.now, race.ends_at or room.now)
    games = Game.objects.select_for_update(no_key=True).in_bulk(
        [seat.game_id for seat in room.seats if seat.game_id]
    )
    for seat in room.seats:
        if game := games.get(seat.game_id):
            saving.save(game, status=Status.ENDED if game.playing else game.status, competing=False)
            seat.line = game.line
        seat.status, seat.script = Status.ENDED if seat.status == Status.PLAYING else seat.status, []
        room.save(seat)
