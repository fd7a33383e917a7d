"""`/ws/daily/{date}`"""

import json
from dataclasses import dataclass
from functools import cached_property

from django.conf import settings

from games.core.live.audience import Audience
from games.core.live.consumers import SnapshotConsumer, in_thread
from games.core.players.identity import Visitor
from games.features.daily.leaderboard import (
    CACHE_SECONDS,
    Leaderboard,
    Result,
    leaderboard_for,
    results_by_device,
)
from games.features.daily.services import begun_date

DEBOUNCE_SECONDS = 0.5


@dataclass
class Reading:
    leaderboard: Leaderboard
    results: dict[str, Result | None]  # by device id, for the devices that were connected

    def message(self, own: Result | None) -> str:
        return json.dumps({"type": "board", "board": self.leaderboard.json(own)})

    @cached_property
    def common_message(self) -> str:
        """The message for all viewers who are not on the leaderboard."""
        return self.message(None)


class LeaderboardAudience(Audience[Reading, "LeaderboardConsumer"]):
    kind = "daily"

    async def read(self) -> None:
        day, devices = begun_date(self.key), {member.device_id for member in self.members if member.device_id}
        self.latest = await in_thread(lambda: Reading(leaderboard_for(day), results_by_device(day, devices)))

    def seconds_before_reading(self) -> float:
        """Read at most twice a second, however many players move. For a cached leaderboard, wait until it expires."""
        return CACHE_SECONDS if self.members and self.latest.leaderboard.is_large else DEBOUNCE_SECONDS


class LeaderboardConsumer(SnapshotConsumer):
    device_id = ""
    result: Result | None = None
    shown = 0  # the hash of the last message

    async def start(self, who: Visitor | None) -> None:
        day = begun_date(self.key)
        self.audience = await self.on_close.enter_async_context(LeaderboardAudience.joined(self))
        await self.accept()
        self.audience.add(self)
        if who:
            self.device_id = who.device_id
            self.result = (await in_thread(results_by_device, day, {who.device_id}))[who.device_id]
        await self.show_latest()

    async def recheck(self, event: object) -> None:
        """Every read looks up each device's player again, so a recheck only has to ask for a read."""
        if settings.PRIVATE:  # where a device that has been unlinked may read no more
            await in_thread(self.visitor, sender=self.sender)
        await self.audience.on_push({})

    async def show_latest(self) -> None:
        reading = self.audience.latest
        own = reading.results.get(self.device_id, self.result)
        message = reading.message(own) if own else reading.common_message
        if hash(message) != self.shown:
            self.shown = hash(message)
            await self.send(message)
