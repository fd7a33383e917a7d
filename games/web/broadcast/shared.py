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

from games.web.broadcast.local import LocalLayer, Message

log = logging.getLogger(__name__)

TIMEOUT = 2.0
HEARTBEAT_SECONDS = 1.0
RETRY_SECONDS = 0.5
REDIS_ERRORS = (RedisError, OSError)  # a timeout is an OSError


class SharedLayer(LocalLayer):
    def __init__(self, url: str) -> None:
        super().__init__()
        host = {"address": url, "socket_connect_timeout": TIMEOUT, "socket_timeout": TIMEOUT}
        self.redis = RedisPubSubChannelLayer(hosts=[host], prefix="canfield")
        self.name = secrets.token_hex(8)
        # This process's one channel in Redis. It joins every group that a local socket is in.
        self.inbox = ""
        self.redis_down = False
        self.first_attempt_done = asyncio.Event()
        self.connection_task: asyncio.Task[None] | None = None

    async def new_channel(self, prefix: str = "specific") -> str:
        await self._start()
        return await super().new_channel(prefix)

    async def works(self) -> bool:
        await self._start()
        return await self._heartbeat()

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        await self._call_redis(self.redis.group_add, group, self.inbox)

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if group not in self.groups:
            await self._call_redis(self.redis.group_discard, group, self.inbox)

    async def group_send(self, group: str, message: Message) -> None:
        await super().group_send(group, message)
        if self.redis_down and self.connection_task is None:
            self.redis_down = False  # no socket has opened here, so no task is reconnecting; just try again
        await self._call_redis(
            self.redis.group_send, group, {"from": self.name, "group": group, "message": message}
        )

    async def _call_redis(self, operation: Callable[..., Awaitable[None]], *arguments: Any) -> bool:
        if self.redis_down:
            return False
        try:
            async with asyncio.timeout(TIMEOUT):
                await operation(*arguments)
        except REDIS_ERRORS as error:
            self._mark_redis_down(error)
            return False
        return True

    def _mark_redis_down(self, error: Exception) -> None:
        if not self.redis_down:
            cause = f"{type(error).__name__}: {error}".removesuffix(": ")
            log.warning("Redis is unavailable (%s). Pushes reach only this process's sockets.", cause)
        self.redis_down = True

    async def _start(self) -> None:
        self.connection_task = self.connection_task or asyncio.create_task(self._stay_connected())
        await self.first_attempt_done.wait()

    async def _stay_connected(self) -> None:
        while True:
            heartbeats = asyncio.create_task(self._send_heartbeats())
            try:
                await self._connect()
                await self._relay()
            except Exception as error:  # after any error, reconnect
                self._mark_redis_down(error)
            finally:
                heartbeats.cancel()
            self.first_attempt_done.set()
            with suppress(*REDIS_ERRORS):
                await self.redis.flush()
            await asyncio.sleep(RETRY_SECONDS)

    async def _connect(self) -> None:
        async with asyncio.timeout(TIMEOUT):
            self.inbox = await self.redis.new_channel()
            # Unlike subscribing, this fails if Redis is down.
            await self.redis.send(self.inbox, {"from": self.name})
        was_down, self.redis_down = self.redis_down, False
        self.first_attempt_done.set()
        for group in list(self.groups):
            if group in self.groups:
                await self._call_redis(self.redis.group_add, group, self.inbox)
        if was_down and not self.redis_down:
            log.info("Redis is back.")
            for channel in list(self.queues):
                await self.send(channel, {"type": "catch_up"})

    async def _relay(self) -> None:
        while not self.redis_down:
            async with asyncio.timeout(HEARTBEAT_SECONDS + TIMEOUT):
                envelope = await self.redis.receive(self.inbox)
            if envelope["from"] != self.name:
                await super().group_send(envelope["group"], envelope["message"])

    async def _send_heartbeats(self) -> None:
        """A dead subscription raises no error. Send it regular messages, so that `_relay` times out if they stop."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self._heartbeat()

    async def _heartbeat(self) -> bool:
        return await self._call_redis(self.redis.send, self.inbox, {"from": self.name})
