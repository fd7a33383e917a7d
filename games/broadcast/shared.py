"""The channel layer for several processes. Each serves its own sockets, and Redis carries pushes between them.

Sockets do not use Redis directly. If Redis fails, they stay open and still get the pushes of their own process.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from games.broadcast.local import LocalLayer, Message

log = logging.getLogger(__name__)

TIMEOUT = 2.0
PULSE_SECONDS = 1.0
RETRY_SECONDS = 0.5
FAULTS = (RedisError, OSError)  # a timeout is an OSError


class SharedLayer(LocalLayer):
    def __init__(self, url: str) -> None:
        super().__init__()
        host = {"address": url, "socket_connect_timeout": TIMEOUT, "socket_timeout": TIMEOUT}
        self.redis = RedisPubSubChannelLayer(hosts=[host], prefix="canfield")
        self.name = secrets.token_hex(8)
        # This process's one channel in Redis. It joins every group that a local socket is in.
        self.inbox = ""
        self.away = False
        self.tried = asyncio.Event()
        self.keeper: asyncio.Task[None] | None = None

    async def new_channel(self, prefix: str = "specific") -> str:
        await self._start()
        return await super().new_channel(prefix)

    async def works(self) -> bool:
        await self._start()
        return await self._pulse()

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        await self._try(self.redis.group_add, group, self.inbox)

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if group not in self.groups:
            await self._try(self.redis.group_discard, group, self.inbox)

    async def group_send(self, group: str, message: Message) -> None:
        await super().group_send(group, message)
        if self.away and self.keeper is None:
            self.away = False  # no socket has opened here, so no task is reconnecting; just try again
        await self._try(self.redis.group_send, group, {"from": self.name, "group": group, "message": message})

    async def _try(self, operation: Callable[..., Awaitable[None]], *arguments: Any) -> bool:
        if self.away:
            return False
        try:
            async with asyncio.timeout(TIMEOUT):
                await operation(*arguments)
        except FAULTS as error:
            self._note_away(error)
            return False
        return True

    def _note_away(self, error: Exception) -> None:
        if not self.away:
            log.warning(
                "Redis is unavailable (%s). Pushes reach only this process's sockets.", type(error).__name__
            )
        self.away = True

    async def _start(self) -> None:
        self.keeper = self.keeper or asyncio.create_task(self._stay_connected())
        await self.tried.wait()

    async def _stay_connected(self) -> None:
        while True:
            pulses = asyncio.create_task(self._keep_pulsing())
            try:
                await self._connect()
                await self._relay()
            except Exception as error:  # after any error, reconnect
                self._note_away(error)
            finally:
                pulses.cancel()
            self.tried.set()
            with suppress(*FAULTS):
                await self.redis.flush()
            await asyncio.sleep(RETRY_SECONDS)

    async def _connect(self) -> None:
        async with asyncio.timeout(TIMEOUT):
            self.inbox = await self.redis.new_channel()
            # Unlike subscribing, this fails if Redis is down.
            await self.redis.send(self.inbox, {"from": self.name})
        was_away, self.away = self.away, False
        self.tried.set()
        for group in list(self.groups):
            if group in self.groups:
                await self._try(self.redis.group_add, group, self.inbox)
        if was_away and not self.away:
            log.info("Redis is back.")
            for channel in list(self.queues):
                await self.send(channel, {"type": "catch_up"})

    async def _relay(self) -> None:
        while not self.away:
            async with asyncio.timeout(PULSE_SECONDS + TIMEOUT):
                parcel = await self.redis.receive(self.inbox)
            if parcel["from"] != self.name:
                await super().group_send(parcel["group"], parcel["message"])

    async def _keep_pulsing(self) -> None:
        """A dead subscription raises no error. Send it regular messages, so that `_relay` times out if they stop."""
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            await self._pulse()

    async def _pulse(self) -> bool:
        return await self._try(self.redis.send, self.inbox, {"from": self.name})
