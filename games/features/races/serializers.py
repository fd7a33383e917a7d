"""A race as JSON. Anyone with its id may read this, so it has no secret card until the race is over."""

from collections import ChainMap
from datetime import datetime, timedelta
from typing import Literal, NamedTuple, TypedDict, cast

from django.utils.translation import gettext as _

from games.core.play.registry import features
from games.core.players.names import told_apart
from games.core.solving.difficulty import Difficulty
from games.core.store.models import Status
from games.core.store.standing import State
from games.features.races.demon.serializers import RoundJson
from games.features.races.kinds import KINDS
from games.features.races.models import MS, Race, RaceKind, RaceStatus, Seat

SeatKind = Literal["player", "computer", "recording"]
Strength = Literal["easy", "medium", "hard", "expert"]

TIME_TO_CONNECT = timedelta(seconds=30)
TIME_TO_RELOAD = timedelta(seconds=10)


class SeatJson(TypedDict):
    """`best` is the most cards home reached, and `seconds` is when. `place` is null until it is final.

    Once the race is finished, `course` has [seconds, cards home] for each new best, and `line` has the seat's moves.
    A recording is `projected` if it reached its best only after the race ended. `seconds` is then the race's end.
    An `awaited` seat is reserved by a rematch for a player who has not arrived. It is dropped at the start.
    In a club's race, a member's seat is `named_by_club`: it has their name in the club, and not their nickname.
    In Racing Demon, `scores` has the points in each round that has ended, and `total` is their sum.
    A seat begins at its `starts_at`, which is `head_start` seconds before a seat with none. `seconds` counts from the
    race's start. `wins` counts the races that it has won alone in this series of rematches, this one included.
    """

    id: str
    name: str
    named_by_club: bool
    kind: SeatKind
    bot: bool
    strength: Strength | None
    host: bool
    status: Status
    state: State
    home: int
    reserve: int
    best: int
    seconds: float
    place: int | None
    projected: bool
    online: bool
    awaited: bool
    you: bool
    course: list[list[float]] | None
    line: str | None
    reserve_size: int
    scores: list[int]
    total: int
    head_start: int
    starts_at: str | None
    wins: int


class SuggestionJson(TypedDict):
    """What would make a rematch closer. `handicaps` has a `head_start` or a `reserve_size` for each seat's id."""

    difficulty: Difficulty | None
    handicaps: dict[str, int]


class RaceJson(TypedDict):
    """`now` is the server's clock. `game` is the id of the caller's own game, and `rematch` of the next race.

    A `quick` race was made by quick match. It has no host, and nobody can join it by its id or its code.
    A `practice` race is a first-timer's round of Racing Demon. It is not counted, and has no rematch.
    `code` can be typed in place of opening `url`. It is null once the race is no longer waiting.
    `seed` and `deck` are null until the race is finished. `seed` stays null if the deal was given as a deck.
    `seat` is the index of the caller's own seat. `round` is null except in Racing Demon, from its first deal on.
    """

    id: str
    kind: RaceKind
    url: str
    code: str | None
    quick: bool
    practice: bool
    revision: int
    status: RaceStatus
    draw: int
    difficulty: Difficulty | None
    time_limit: int
    rounds: int
    now: str
    created_at: str
    starts_at: str | None
    ends_at: str | None
    seed: str | None
    deck: list[str] | None
    seats: list[SeatJson]
    can_start: bool
    can_remove: bool
    game: str | None
    seat: int | None
    rematch: str | None
    round: RoundJson | None
    most_seats: int
    suggestion: SuggestionJson | None


class Holder(TypedDict):
    player: int | None
    device: str
    game: str | None


class Snapshot(TypedDict):
    """Built once per change and sent between processes. `race_json_for` turns it into one viewer's JSON."""

    race: RaceJson
    holders: list[Holder]
    host_has_left: bool


class Viewer(NamedTuple):
    site_url: str
    player_id: int | None = None
    device_id: str | None = None
    playable_by_link: tuple[str, ...] = ()


def host_of(seats: list[Seat]) -> Seat | None:
    return next((seat for seat in seats if seat.is_person and not seat.awaited), None)


def host_has_left(host: Seat | None, now: datetime) -> bool:
    if host is None:
        return True
    return now >= (
        host.online_until + TIME_TO_RELOAD if host.online_until else host.joined_at + TIME_TO_CONNECT
    )


def wins_of(race: Race, seat: Seat, seats: list[Seat]) -> int:
    if race.status != RaceStatus.FINISHED or race.practice:
        return seat.earlier_wins
    firsts = [each for each in seats if KINDS[race.kind].place(race, each, seats) == 1]
    return seat.earlier_wins + (firsts == [seat] or (seat in firsts and seat.status == Status.WON))


def suggestion_json(race: Race, seats: list[Seat]) -> SuggestionJson | None:
    """None once taking it would change nothing."""
    if not race.suggestion or race.status != RaceStatus.WAITING:
        return None
    difficulty, suggested = race.suggestion["difficulty"], race.suggestion["handicaps"]
    now = {seat.public_id: getattr(seat, KINDS[race.kind].handicap) for seat in seats}
    handicaps = {seat_id: suggested[seat_id] for seat_id in now if seat_id in suggested}
    new_difficulty = Difficulty(difficulty) if difficulty not in ("", race.difficulty) else None
    changes = new_difficulty or now | handicaps != now
    return SuggestionJson(difficulty=new_difficulty, handicaps=handicaps) if changes else None


def snapshot(race: Race, seats: list[Seat], now: datetime) -> Snapshot:
    finished = race.status == RaceStatus.FINISHED
    kind = KINDS[race.kind]
    seed, deck = kind.revealed(race) if finished else (None, ())
    host = host_of(seats)
    known = ChainMap(*(dict(feature.names_in(race.circle)) for feature in features() if race.circle))
    names = told_apart(
        {seat.player.pk: known.get(seat.player.pk, seat.player.name) for seat in seats if seat.player}
    )
    view = RaceJson(
        id=race.id,
        kind=RaceKind(race.kind),
        url="",
        quick=race.quick,
        practice=race.practice,
        code=race.code if race.status == RaceStatus.WAITING else None,
        revision=race.revision,
        status=RaceStatus(race.status),
        draw=race.draw,
        difficulty=Difficulty(race.difficulty) if race.difficulty else None,
        time_limit=race.time_limit,
        rounds=race.rounds,
        now=now.isoformat(),
        created_at=race.created_at.isoformat(),
        starts_at=race.starts_at.isoformat() if race.starts_at else None,
        ends_at=race.ends_at.isoformat() if race.ends_at else None,
        seed=seed or None,
        deck=list(deck) or None,
        seats=[
            _seat_json(race, seat, seats, now, names.get(seat.player_id or 0, ""), seat.player_id in known)
            for seat in seats
        ],
        can_start=False,
        can_remove=False,
        game=None,
        seat=None,
        rematch=race.rematch_id,
        round=None,
        most_seats=kind.most_seats,
        suggestion=suggestion_json(race, seats),
    )
    holders = [
        Holder(player=seat.player_id if seat.is_person else None, device=seat.device, game=seat.game_id)
        for seat in seats
    ]
    return Snapshot(
        race=kind.complete(view, race),
        holders=holders,
        host_has_left=host_has_left(host, now) and not race.quick,
    )


def _seat_json(
    race: Race, seat: Seat, seats: list[Seat], now: datetime, name: str, named_by_club: bool
) -> SeatJson:
    finished = race.status == RaceStatus.FINISHED
    last_ms = (race.ends_at - race.starts_at) // MS if race.starts_at and race.ends_at else 0
    course = [[ms / 1000, home] for ms, home in seat.course if ms <= last_ms]
    return SeatJson(
        id=seat.public_id,
        name=name,
        named_by_club=named_by_club,
        kind=cast(SeatKind, seat.kind),
        bot=bool(seat.player and seat.player.bot),
        strength=cast(Strength, seat.strength) or None,
        host=seat is host_of(seats) and not race.quick,
        status=Status(seat.status),
        state=seat.state,
        home=seat.home,
        reserve=seat.reserve,
        best=seat.best,
        seconds=min(seat.best_ms, last_ms) / 1000,
        place=KINDS[race.kind].place(race, seat, seats),
        projected=seat.best_ms > last_ms,
        online=seat.is_online(now),
        awaited=seat.awaited,
        you=False,
        course=[[0, 1], *course] if finished else None,
        line=seat.line if finished else None,
        reserve_size=seat.reserve_size,
        scores=seat.scores,
        total=seat.total,
        head_start=seat.head_start,
        starts_at=(race.starts_at + seat.wait_ms(seats) * MS).isoformat() if race.starts_at else None,
        wins=wins_of(race, seat, seats),
    )


def seats_held(shared: Snapshot, viewer: Viewer) -> list[bool]:
    """For each seat, whether it is the viewer's."""
    return [
        (holder["player"] is not None and holder["player"] == viewer.player_id)
        or holder["game"] in viewer.playable_by_link
        for holder in shared["holders"]
    ]


def own_seat(shared: Snapshot, viewer: Viewer) -> int | None:
    """After a merge a player can have two seats. Each device then keeps the one that it took."""
    held = (index for index, yours in enumerate(seats_held(shared, viewer)) if yours)
    return min(held, key=lambda index: shared["holders"][index]["device"] != viewer.device_id, default=None)


def race_json_for(shared: Snapshot, viewer: Viewer) -> RaceJson:
    race, holders, yours = shared["race"], shared["holders"], seats_held(shared, viewer)
    seats: list[SeatJson] = [
        {**seat, "name": seat["name"] or _default_name(seat, race["seats"]), "you": you}
        for seat, you in zip(race["seats"], yours, strict=True)
    ]
    own = own_seat(shared, viewer)
    hosting = race["status"] == RaceStatus.WAITING and any(
        seat["you"] and (seat["host"] or shared["host_has_left"]) for seat in seats
    )
    return {
        **race,
        "url": f"{viewer.site_url}/races/{race['id']}",
        "seats": seats,
        "can_start": hosting and sum(seat["you"] or not seat["awaited"] for seat in seats) > 1,
        "can_remove": hosting,
        "game": None if own is None else holders[own]["game"],
        "seat": own,
    }


def _default_name(seat: SeatJson, seats: list[SeatJson]) -> str:
    names = {
        "easy": _("Computer (easy)"),
        "medium": _("Computer (medium)"),
        "hard": _("Computer (hard)"),
        "expert": _("Computer (expert)"),
    }
    if not seat["strength"]:
        return _("A former player")
    number = 1 + [each["id"] for each in seats if each["strength"] == seat["strength"]].index(seat["id"])
    return names[seat["strength"]] + (f" {number}" if number > 1 else "")
