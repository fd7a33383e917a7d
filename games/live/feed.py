"""What every socket does: check who may read, send whole snapshots, and answer pings."""

import asyncio
import json
import logging
import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port, validate_host

from games.broadcast import push
from games.players.cookies import session_from
from games.players.identity import Visitor, visitor_in
from games.web import limits
from games.web.errors import Refusal
from games.web.middleware import is_own_origin
from games.web.storage import release_connection

log = logging.getLogger(__name__)

T = TypeVar("T")

ACCESS_ENDED, TRY_LATER = 4403, 4503
CATCH_UP_SECONDS = 3.0

_threads = ThreadPoolExecutor(settings.THREADS["sockets"], thread_name_prefix="sockets")


async def in_thread(function: Callable[..., T], *arguments: Any) -> T:
    """Not on Channels' one shared thread, where a slow query would stall every socket."""

    def work() -> T:
        try:
            return function(*arguments)
        finally:
            release_connection()

    return await asyncio.get_running_loop().run_in_executor(_threads, work)


class Feed(AsyncWebsocketConsumer):  # type: ignore[misc]
    kind: str
    recheck_seconds = 120.0  # in case the push that ends someone's access was lost

    def read(self, who: Visitor | None) -> dict[str, Any]:
        """The snapshot, read in a thread. Raises a Refusal if this visitor may not have it."""
        raise NotImplementedError

    def revision(self, who: Visitor | None) -> int:
        return int(self.read(who).get("revision", 0))

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self.key: str = scope["url_route"]["kwargs"]["key"]
        self.headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        self.followed: set[str] = set()
        self.timers: dict[str, asyncio.Task[None]] = {}
        self.turn = asyncio.Lock()  # timers and messages take turns
        self.ended = False
        push.use_loop(asyncio.get_running_loop())
        try:
            await super().__call__(scope, receive, send)
        finally:
            for timer in self.timers.values():
                timer.cancel()
            await self._unfollow()
            await self.farewell()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """As Channels' own, without its visit to the database thread before every message."""
        async with self.turn:
            if self.ended:
                raise StopConsumer
            try:
                await getattr(self, message["type"].replace(".", "_"))(message)
            except Refusal:
                await self.hang_up(ACCESS_ENDED)
            except DatabaseError as error:
                log.warning("A socket could not reach the database: %s", type(error).__name__)
                await self.hang_up(TRY_LATER)

    def later(self, seconds: float, handler: str) -> None:
        """Run a handler after a while, in place of any run that it was already waiting for."""

        async def wait() -> None:
            await asyncio.sleep(seconds)
            with suppress(StopConsumer):
                await self.dispatch({"type": handler})

        if (waiting := self.timers.get(handler)) and waiting is not asyncio.current_task():
            waiting.cancel()
        self.timers[handler] = asyncio.create_task(wait())

    async def farewell(self) -> None:
        """The socket has closed, for whatever reason."""

    async def connect(self) -> None:
        host = self.headers.get("host", "")
        allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
        if not (allowed and is_own_origin(self.headers.get("origin"), host)):
            await self.hang_up(ACCESS_ENDED)
        who = await in_thread(self._admit)
        # Follow first and read second, so that no change falls between the two.
        await self.follow(push.group(self.kind, self.key))
        if who:
            await self.follow(push.group("device", who.device_id))
        snapshot = await in_thread(self._read_as_visitor)
        await self.accept()
        await self.show(snapshot)
        self.later(self.recheck_seconds * random.uniform(0.75, 1), "periodic")

    async def periodic(self, event: object) -> None:
        await in_thread(self._read_as_visitor)
        self.later(self.recheck_seconds, "periodic")

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            is_ping = json.loads(text_data or "")["type"] == "ping"
        except (ValueError, TypeError, KeyError, RecursionError):
            is_ping = False
        if is_ping:
            revision = await in_thread(lambda: self.revision(self._visitor()))
            await self.send_json({"type": "pong", "revision": revision})
        else:
            error = {"code": "invalid", "message": 'This socket takes only {"type": "ping"}.'}
            await self.send_json({"type": "error", "error": error})

    async def recheck(self, event: object) -> None:
        await self.show(await in_thread(self._read_as_visitor))

    async def catch_up(self, event: object) -> None:
        """Pushes may have been lost. Every socket hears so at once, so they spread out their reads."""
        self.later(random.uniform(0, CATCH_UP_SECONDS), "recheck")

    async def show(self, snapshot: dict[str, Any]) -> None:
        await self.send_json({"type": self.kind, self.kind: snapshot})

    async def send_json(self, message: dict[str, Any]) -> None:
        await self.send(json.dumps(message))

    async def hang_up(self, code: int) -> None:
        self.ended = True
        await self.close(code)
        raise StopConsumer

    def _admit(self) -> Visitor | None:
        limits.SOCKETS.spend((self.scope.get("client") or [None])[0])
        return self._visitor()

    def _visitor(self) -> Visitor | None:
        """Looked up afresh each time, since a device can be unlinked while its socket is open."""
        cookies = parse_cookie(self.headers.get("cookie", ""))
        return visitor_in(session_from(cookies, self.headers.get("host", "")))

    def _read_as_visitor(self) -> dict[str, Any]:
        return self.read(self._visitor())

    async def follow(self, group: str) -> None:
        self.followed.add(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def _unfollow(self) -> None:
        if channel := getattr(self, "channel_name", None):
            self.channel_layer.close_channel(channel)
            for group in self.followed:
                await self.channel_layer.group_discard(group, channel)
