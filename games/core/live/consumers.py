"""What every socket does: check who may read, send whole snapshots, and answer pings."""

import asyncio
import json
import logging
import random
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any, TypeVar

import msgspec
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import translation

from games.core.players.fair_share import Sender
from games.core.players.identity import Visitor, visitor_in
from games.core.players.invitation import require_member
from games.web.api.languages import without_refused
from games.web.api.middleware import why_refused
from games.web.broadcast import push
from games.web.db.connections import release_connection
from games.web.db.threads import GROUPS
from games.web.errors import ApiError, Busy, Forbidden, RateLimited
from games.web.limits import rates

log = logging.getLogger(__name__)

T = TypeVar("T")

ACCESS_ENDED, FLOODING, TRY_LATER = 4403, 4429, 4503
CATCH_UP_SECONDS = 3.0
THREAD_TIMEOUT = 30.0  # after a restart, every socket connects at once


async def in_thread(function: Callable[..., T], *arguments: Any, sender: Sender | None = None) -> T:
    """Channels would run every query on one shared thread, where a slow one would stall every socket.

    Give the `sender` of any work that a client can ask for at will.
    """

    language = translation.get_language()

    def work() -> T:
        try:
            with translation.override(language):
                return function(*arguments)
        finally:
            release_connection()

    threads = GROUPS["sockets"]
    return await (sender.run(threads, work, THREAD_TIMEOUT) if sender else threads.run(work, THREAD_TIMEOUT))


def close_code(error: ApiError | DatabaseError) -> int:
    if isinstance(error, DatabaseError):
        log.warning("A socket could not reach the database: %s", type(error).__name__)
    return TRY_LATER if isinstance(error, Busy | RateLimited | DatabaseError) else ACCESS_ENDED


class SnapshotConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Base class for the sockets. An ApiError or a database error in any handler closes the socket."""

    async def start(self, who: Visitor | None) -> None:
        """Accept the socket, and send the first snapshot."""
        raise NotImplementedError

    async def revision(self) -> int:
        """Return the revision to report in a pong."""
        return 0

    async def recheck(self, event: object) -> None:
        """Ask again whether the visitor may read, and send a snapshot."""
        raise NotImplementedError

    async def show_latest(self) -> None:
        """Send the Audience's latest snapshot, unless this socket has already sent it. This must make no query."""
        raise NotImplementedError

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self.key: str = scope["url_route"]["kwargs"]["key"]
        self.sender = Sender(scope)
        self.headers = self.sender.headers
        self.language = self._language()
        translation.activate(self.language)
        self.followed: set[str] = set()
        self.timers: dict[str, asyncio.Task[None]] = {}
        push.use_loop(asyncio.get_running_loop())
        async with AsyncExitStack() as self.on_close:
            self.on_close.push_async_callback(self._stop)
            try:
                await super().__call__(scope, receive, send)
            except (ApiError, DatabaseError) as error:
                await self.close(close_code(error))

    async def connect(self) -> None:
        host = self.headers.get("host", "")
        allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
        if not allowed or why_refused(self.headers.get("origin"), host, self.headers.get("sec-fetch-site")):
            raise Forbidden
        if who := await in_thread(self._admit, sender=self.sender):
            await self.follow_device(push.group("device", who.device_id))
        await self.start(who)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.sender.count_message():
            await self.close(FLOODING)
            raise StopConsumer
        try:
            is_ping = json.loads(text_data or "")["type"] == "ping"
        except (ValueError, TypeError, KeyError, RecursionError):
            is_ping = False
        if is_ping:
            await self.send_json({"type": "pong", "revision": await self.revision()})
        else:
            error = {"code": "invalid", "message": 'This socket takes only {"type": "ping"}.'}
            await self.send_json({"type": "error", "error": error})

    async def catch_up(self, event: object) -> None:
        """Pushes may have been lost. All sockets get this event together, so each waits a random time to re-read."""
        self.later(random.uniform(0, CATCH_UP_SECONDS), "recheck")

    async def send_json(self, message: dict[str, Any]) -> None:
        await self.send(msgspec.json.encode(message).decode())

    def later(self, seconds: float, handler: str, repeat: bool = False) -> None:
        """Run a handler after a delay. This replaces any pending run of the same handler."""

        async def wait() -> None:
            while True:
                await asyncio.sleep(seconds)
                await self.channel_layer.send(self.channel_name, {"type": handler})
                if not repeat:
                    return

        if waiting := self.timers.get(handler):
            waiting.cancel()
        self.timers[handler] = asyncio.create_task(wait())

    def visitor(self) -> Visitor | None:
        """Call this in a thread. It queries every time, because a device can be unlinked while its socket is open."""
        session = self.sender.session = self.sender.new_session()
        who = visitor_in(session)
        require_member(who.player_id if who else None)
        return who

    async def follow(self, group: str) -> None:
        self.followed.add(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def follow_device(self, group: str) -> None:
        """This group is told when the device's access may have changed."""
        await self.follow(group)

    def _language(self) -> str:
        request = HttpRequest()
        request.COOKIES = parse_cookie(self.headers.get("cookie", ""))
        request.META = {"HTTP_ACCEPT_LANGUAGE": without_refused(self.headers.get("accept-language", ""))}
        return translation.get_language_from_request(request)

    def _admit(self) -> Visitor | None:
        rates.SOCKETS.count_use(self.sender.address)
        return self.visitor()

    async def _stop(self) -> None:
        for timer in self.timers.values():
            timer.cancel()
        if channel := getattr(self, "channel_name", None):
            self.channel_layer.close_channel(channel)
            for group in self.followed:
                await self.channel_layer.group_discard(group, channel)


class PrivateConsumer(SnapshotConsumer):
    """A socket that only some visitors may open, and that reads its own snapshots."""

    recheck_seconds = 120.0  # in case the push that ends someone's access was lost

    def read(self, who: Visitor | None) -> dict[str, Any]:
        """Return the snapshot, or raise an ApiError if this visitor may not see it. This runs in a thread."""
        raise NotImplementedError

    async def follow_changes(self) -> None:
        raise NotImplementedError

    async def show(self, snapshot: dict[str, Any]) -> None:
        raise NotImplementedError

    async def start(self, who: Visitor | None) -> None:
        await self.follow_changes()  # subscribe before reading, so that no change is missed
        snapshot = await self._read()
        await self.accept()
        await self.show(snapshot)
        self.later(self.recheck_seconds * random.uniform(0.75, 1), "periodic", repeat=True)

    async def periodic(self, event: object) -> None:
        await self._read()

    async def recheck(self, event: object) -> None:
        await self.show(await self._read())

    async def _read(self) -> dict[str, Any]:
        return await in_thread(lambda: self.read(self.visitor()), sender=self.sender)
