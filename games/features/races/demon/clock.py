"""The clock plays the computers and ends quiet rounds. One process runs it, and another takes over if it stops."""

from collections.abc import Callable
from datetime import datetime, timedelta
from random import Random
from time import thread_time

from django.db.models import QuerySet
from django.utils import timezone

from games.bots.demon.computer import STRENGTHS, plan
from games.core.play.saving import RevisionConflict
from games.features.races.demon import saving
from games.features.races.demon.live import Computer, LiveRound
from games.features.races.demon.models import ClockLease
from games.features.races.models import Race
from games.rules import demon
from games.web.ids import new_id

RENEW_AFTER = timedelta(seconds=0.8)
LEASE = timedelta(seconds=3)
POLL_SECONDS = 0.4  # a deal is the only change that brings a `wake_at` nearer, and never as near as this
TABLES_AT_ONCE = 10
CPU_SHARE = 0.25  # past this, computers slow down so that people's moves do not


class Clock:
    def __init__(self) -> None:
        self.name = new_id()
        self.renewed_at: datetime | None = None

    def run_matches(self) -> float:
        """A background task. With no match under way, it only reads."""
        began = thread_time()
        soonest = list(_timed().order_by("wake_at").values_list("id", "wake_at")[:TABLES_AT_ONCE])
        wait = 0.0 if soonest else POLL_SECONDS
        for index, (race_id, wake_at) in enumerate(soonest):
            if not self._holds_lease(now := timezone.now()):
                return POLL_SECONDS
            if wake_at and wake_at > now:
                # A table that was just woken may be due again before this one, so then look afresh.
                wait = 0.0 if index else min(POLL_SECONDS, (wake_at - now).total_seconds())
                break
            _change(race_id, now, _wake)
        return max(wait, min(POLL_SECONDS, (thread_time() - began) * (1 / CPU_SHARE - 1)))

    def _holds_lease(self, now: datetime) -> bool:
        if self.renewed_at and abs(now - self.renewed_at) < RENEW_AFTER:
            return True
        lease, _new = ClockLease.objects.get_or_create(
            pk=1, defaults={"holder": self.name, "renewed_at": now}
        )
        if abs(now - lease.renewed_at) >= LEASE:
            # This comes first, so that it is done again if this process stops halfway.
            _excuse_downtime(lease.renewed_at)
        elif lease.holder != self.name:
            return False
        unchanged = ClockLease.objects.filter(pk=1, holder=lease.holder, renewed_at=lease.renewed_at)
        now = timezone.now()
        self.renewed_at = now if unchanged.update(holder=self.name, renewed_at=now) else None
        return self.renewed_at is not None


def _timed() -> QuerySet[Race]:
    return Race.objects.filter(wake_at__isnull=False)


def _excuse_downtime(since: datetime) -> None:
    def excuse(race: Race, live: LiveRound, now: datetime) -> None:
        live.excuse(since, now)
        saving.save(race, live, now)

    for race_id in list(_timed().values_list("id", flat=True)):
        _change(race_id, timezone.now(), excuse)


def _change(race_id: str, now: datetime, change: Callable[[Race, LiveRound, datetime], None]) -> None:
    """Deal if that is due, and change the round if one is in play."""
    while (race := saving.read_race(race_id, now)).round and not (live := LiveRound.of(race)).ended_at:
        try:
            change(race, live, now)
        except RevisionConflict:
            continue  # a person moved meanwhile
        break


def _wake(race: Race, live: LiveRound, now: datetime) -> None:
    if live.wake_at > now:
        return
    computer = min(live.computers, key=lambda computer: computer.ms, default=None)
    if computer and live.ms_at(now) < live.quiet_ms:
        _take_turn(race, live, computer, now)
        saving.save(race, live, now)
    else:
        saving.save(race, live, now, quiet=True)


def _take_turn(race: Race, live: LiveRound, computer: Computer, now: datetime) -> None:
    """The next move is timed from now, so a computer that was held up does not hurry."""
    if computer.move and not demon.why_illegal(live.state, computer.seat, computer.move):
        live.play(computer.seat, computer.move, now)
    if live.state.out is None:
        ms, luck = live.ms_at(now), Random(f"{race.seed}:{live.number}:{computer.seat}:{computer.ms}")
        ages = [ms - changed for changed in live.pile_ms]
        computer.move, wait = plan(live.state, computer.seat, STRENGTHS[computer.strength], luck, ages)
        computer.ms = ms + wait
