"""Gives a player who asks for a quick match their one seat."""

from collections import defaultdict
from datetime import timedelta
from statistics import fmean

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.core.play.starting import DEFAULT_DRAW, player_for_new_deal
from games.core.players import services as players
from games.core.players.identity import Caller
from games.core.players.models import Player
from games.features.races.kinds import KINDS
from games.features.races.models import Queue, Race, RaceStatus, Seat
from games.features.races.quick import gathering
from games.features.races.quick.strengths import win_rate_of
from games.features.races.room import Room, locked
from games.web.pool.workers import THE_SERVER

TIME_LIMIT = 600  # shorter than among friends, because a stranger may walk away without resigning
NEAR = 0.1  # in win rate
CROWDED = timedelta(seconds=2)  # if a race filled up so lately, whoever opens another will soon have company


def ask(caller: Caller, kind: str, live: bool) -> Room:
    """A `live` caller will open the race's socket or poll it, and so has gone if they do neither."""
    who = player_for_new_deal(caller)
    win_rate = win_rate_of(who.player_id)
    while True:
        seat = Seat(player_id=who.player_id, device=who.device_id, win_rate=win_rate)
        if room := _try_to_seat(seat, kind, live):
            return room


@transaction.atomic
def _try_to_seat(seat: Seat, kind: str, live: bool) -> Room | None:
    """Locks the player, the queue and one race. None means that this race would not do, so try again."""
    [player] = players.lock(seat.player_id or 0)
    if player.deleting:
        raise players.PlayerGone
    name = gathering.queue_for(kind, player.bot)
    if (
        held := _seats_before_the_deal(player)
        .filter(Q(race__queue__isnull=False) | Q(race__kind=kind))
        .first()
    ):
        return _keep_or_give_up(held, kind, name, live)
    queue, _created = Queue.objects.select_for_update(no_key=True).get_or_create(pk=name)
    best = _best_race(queue, seat.win_rate or 0)
    with locked(best or _open_race(kind)) as room:
        if best and not room.race.queue_id:  # it has just started
            return None
        seat.player, seat.joined_at, room.race.queue = player, room.now, queue
        if live:
            gathering.expect_answer(seat, room.now)
        room.add(seat)
        gathering.catch_up(room)
        if len(room.seats) == room.kind.most_seats:
            Queue.objects.filter(pk=name).update(filled_at=room.now)
    return room


def _seats_before_the_deal(player: Player) -> QuerySet[Seat]:
    early = (RaceStatus.WAITING, RaceStatus.COUNTDOWN)
    return player.seats.filter(race__quick=True, race__status__in=early).order_by("pk")


def _keep_or_give_up(held: Seat, kind: str, queue: str, live: bool) -> Room | None:
    """Asking again gives the same race, unless it is for the other game, or others now wait where this one left."""
    with locked(held.race_id) as room:
        if not (seat := next((seat for seat in room.seats if seat == held), None)):
            return None
        if room.race.status != RaceStatus.WAITING:
            return room if room.race.status == RaceStatus.COUNTDOWN and room.race.kind == kind else None
        gone = gathering.has_gone(seat, room.now)
        if room.race.queue_id != queue or (gone and _open_races(queue).keys() - {room.race.id}):
            room.remove(seat)
            return None
        if gone:
            seat.joined_at, seat.online_until = room.now, None
        if live:
            gathering.expect_answer(seat, room.now)
        room.save(seat)
        gathering.catch_up(room)
    return room


def _open_races(queue: str) -> dict[str, list[float]]:
    """The win rates of those who wait in each, the oldest race first."""
    races, now = defaultdict(list), timezone.now()
    for seat in (
        Seat.objects.filter(race__queue=queue).only("race", "win_rate", "online_until").order_by("pk")
    ):
        if not gathering.has_gone(seat, now):
            races[seat.race_id].append(seat.win_rate or 0)
    return races


def _best_race(queue: Queue, win_rate: float) -> str | None:
    """Somebody alone comes first, and then the nearest in strength. Only a crowd can afford to turn a race down."""
    ranked = [
        (len(rates) > 1, abs(fmean(rates) - win_rate), race_id)
        for race_id, rates in _open_races(queue.pk).items()
    ]
    if not ranked:
        return None
    has_company, gap, race_id = min(ranked)
    crowded = queue.filled_at is not None and timezone.now() < queue.filled_at + CROWDED
    return None if has_company and gap > NEAR and crowded else race_id


def _open_race(kind: str) -> str:
    race = Race(kind=kind, quick=True, draw=DEFAULT_DRAW, time_limit=TIME_LIMIT)
    race.seed, race.rounds = KINDS[kind].fresh_seed(race.draw, "", THE_SERVER), KINDS[kind].default_rounds
    race.save()
    return race.id


def keep_one_seat(player: Player) -> None:
    """After a merge, a player may be in two quick races. One that has begun its countdown is kept, or the oldest."""
    seats = sorted(
        _seats_before_the_deal(player).select_related("race"), key=lambda seat: bool(seat.race.queue_id)
    )
    for extra in seats[1:]:
        with locked(extra.race_id) as room:
            if room.race.status == RaceStatus.WAITING and extra in room.seats:
                room.remove(extra)
