"""An audience is all the sockets in this process that follow one thing, such as a game. They share reads."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from math import inf
from time import monotonic, thread_time
from typing import Any, Generic, Self, TypeVar, cast

from channels.layers import get_channel_layer
from django.db import Error as DatabaseError

from games.core.live.consumers import TRY_LATER, SnapshotConsumer, close_code
from games.web.broadcast import push
from games.web.errors import ApiError, Busy

log = logging.getLogger(__name__)

Reading = TypeVar("Reading")
Member = TypeVar("Member", bound=SnapshotConsumer)

SENDS_AT_ONCE = 8
CPU_SHARE = 0.05  # of the time is spent sending, so a large audience just gets fewer snapshots
FRESH_SECONDS = 1.0

_open: dict[str, "Audience[Any, Any]"] = {}


class Audience(Generic[Reading, Member]):
    kind: str
    reread_seconds: float | None = None  # for state that changes with time, without a push
    latest: Reading

    async def read(self) -> None:
        """Bring `latest` up to date from the database."""
        raise NotImplementedError

    async def on_push(self, event: dict[str, Any]) -> None:
        self.stale = True
        self.changed.set()

    def seconds_before_reading(self) -> float:
        return 0.0

    def followed_group(self) -> str:
        return push.group(self.kind, self.key)

    def __init__(self, key: str) -> None:
        self.key = key
        self.members: dict[Member, None] = {}  # a set that keeps the order of joining
        self.changed, self.stale = asyncio.Event(), False
        self._users, self._read_at = 0, -inf
        self._following, self._reading = asyncio.Event(), asyncio.Lock()
        self._tasks = [asyncio.create_task(self._run(work)) for work in (self._listen, self._send_changes)]

    @classmethod
    @asynccontextmanager
    async def joined(cls, member: Member) -> AsyncIterator[Self]:
        group = push.group(cls.kind, member.key)
        audience = _open[group] = cast(Self, _open.get(group) or cls(member.key))
        audience._users += 1
        try:
            await audience._following.wait()  # subscribe before reading, so that no change is missed
            await audience.refresh()
            if _open.get(group) is not audience:  # one of its tasks failed meanwhile
                raise Busy
            yield audience
        finally:
            audience.members.pop(member, None)
            audience._users -= 1
            if not audience._users:
                audience._forget()
                for task in audience._tasks:
                    task.cancel()

    def add(self, member: Member) -> None:
        """Start sending each change to this socket."""
        self.members[member] = None

    async def refresh(self, unless_newer_than: float = FRESH_SECONDS) -> None:
        async with self._reading:
            if monotonic() - self._read_at >= unless_newer_than:
                await self.read()
                self.count_as_read()

    def count_as_read(self) -> None:
        """Call this when a push has brought a whole snapshot, so that the next ping needs no query."""
        self._read_at = monotonic()

    def _forget(self) -> None:
        """Unregister this audience, so that the next socket to open creates a new one."""
        if _open.get(group := push.group(self.kind, self.key)) is self:
            del _open[group]

    async def _run(self, work: Callable[[], Awaitable[None]]) -> None:
        """After an unexpected error, the sockets are closed so that their browsers connect again."""
        try:
            await work()
        except Exception:
            log.exception("Pushes to a %s stopped", self.kind)
            self._forget()
            self._following.set()
            await self._close_members(TRY_LATER)

    async def _close_members(self, code: int) -> None:
        members, self.members = self.members, {}
        for member in members:
            await member.close(code)

    async def _listen(self) -> None:
        layer, group = get_channel_layer(), self.followed_group()
        channel = self.channel = await layer.new_channel()
        try:
            await layer.group_add(group, channel)
            self._following.set()
            while True:
                await self.on_push(await layer.receive(channel))
        finally:
            layer.close_channel(channel)
            await layer.group_discard(group, channel)

    async def _send_changes(self) -> None:
        while True:
            try:
                await self._wait_for_change()
            except (ApiError, DatabaseError) as error:
                await self._close_members(close_code(error))
            queue = list(self.members)
            for at in range(0, len(queue), SENDS_AT_ONCE):
                began = thread_time()
                for member in self.members.keys() & queue[at : at + SENDS_AT_ONCE]:
                    await member.show_latest()
                await asyncio.sleep((thread_time() - began) / CPU_SHARE)

    async def _wait_for_change(self) -> None:
        try:
            async with asyncio.timeout(self.reread_seconds):
                await self.changed.wait()
        except TimeoutError:
            self.stale = True
        self.changed.clear()
        if self.stale:
            self.stale = False
            await asyncio.sleep(self.seconds_before_reading())
            await self.refresh(unless_newer_than=0)
