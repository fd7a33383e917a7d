"""Reads and saves a round. Most changes take one query each way, and leave the seats alone.

A change is saved only if the race's revision is still the one that was read. That decides who got to a pile first.
"""

from contextlib import nullcontext
from datetime import datetime
from functools import lru_cache
from time import monotonic

from django.db import transaction

from games.core.play.saving import RevisionConflict
from games.features.races.demon import log
from games.features.races.demon.kind import end_round
from games.features.races.demon.live import LiveRound
from games.features.races.demon.serializers import with_round
from games.features.races.models import Race
from games.features.races.room import locked, read_room
from games.features.races.serializers import RaceJson, Snapshot
from games.web.broadcast import push
from games.web.db.rows import fetch_one, update_one

SEATS_KEPT_SECONDS = 20  # a seat can go offline with no change to the race


def read_race(race_id: str, now: datetime) -> Race:
    race = fetch_one(Race, id=race_id)
    return race if race and not (race.due_at and race.due_at <= now) else read_room(race_id).race


def seating(race: Race, live: LiveRound) -> Snapshot:
    """A recent snapshot, in which only the round may be out of date."""
    # The hash keeps the tables from all being read again at one moment.
    period = (monotonic() + hash(race.id) % 60_000 / 1000) // SEATS_KEPT_SECONDS
    return _snapshot(race.id, race.revision - live.light_saves, period)


@lru_cache(maxsize=1024)
def _snapshot(race_id: str, seats_revision: int, period: float) -> Snapshot:
    return read_room(race_id).snapshot()


def view(race: Race, live: LiveRound, seated: Snapshot, now: datetime) -> Snapshot:
    latest: RaceJson = {**seated["race"], "revision": race.revision, "now": now.isoformat()}
    return {**seated, "race": with_round(latest, race, live)}


def save(race: Race, live: LiveRound, now: datetime, quiet: bool = False) -> Snapshot:
    """Commit the round and push it. It ends if a reserve is empty, or if it is `quiet`."""
    if quiet or live.state.out is not None:
        with locked(race.id) as room:
            if room.race.revision != race.revision:
                raise RevisionConflict
            end_round(room, live)
        return room.snapshot()
    seated, page_is_full = seating(race, live), len(live.log_tail) >= log.PAGE_SIZE
    live.light_saves += 1
    with transaction.atomic() if page_is_full else nullcontext():
        if page_is_full:
            log.turn_page(race, live)
        changes: dict[str, object] = {"round": live.text(), "revision": race.revision + 1}
        if live.wake_at != race.wake_at:  # it has an index, which is one more page to write
            changes["wake_at"] = live.wake_at
        if not update_one(Race, changes, id=race.id, revision=race.revision):
            raise RevisionConflict
    race.revision += 1
    saved = view(race, live, seated, now)
    push.send("race", race.id, {"type": "snapshot", **saved})
    return saved
