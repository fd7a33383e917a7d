"""Django's ASGI handler, changed to run a request's middleware and view together on one thread from a pool.

Django's own handler gives each request a new thread and database connection, and switches threads around every
middleware. docs/benchmarks.md has the measured gain.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from functools import lru_cache, partial
from http import HTTPMethod
from time import monotonic
from typing import IO, Any, cast

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import Resolver404, resolve

from canfield_site.database_errors import unavailable
from canfield_site.logs import logged_address, route_of
from games.core.players.fair_share import Sender, TooManyAtOnce
from games.features.operations.metrics import count_request
from games.web.db.connections import release_connection
from games.web.db.threads import GROUPS, Overloaded, ThreadGroup, Work
from games.web.errors import Invalid

access_log = logging.getLogger("canfield_site.access")

METHODS = frozenset(HTTPMethod)
STREAM_TIMEOUT = 60.0  # how long a response that has begun streaming may wait for a thread


@lru_cache(maxsize=1024)  # a player sends every move to one path
def work_of(method: str, path: str) -> Work:
    """Return the thread group for a request: the view's `work`, or else "reads" or "writes" by the method."""
    try:
        view = getattr(resolve(path).func, "view_class", None)
    except Resolver404:
        view = None
    return getattr(view, "work", None) or ("reads" if method in ("GET", "HEAD") else "writes")


class ThreadedHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        began = monotonic()
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        sender, threads = Sender(scope), GROUPS[work_of(scope["method"], scope["path"])]
        with body:
            try:
                response, route = await sender.run(threads, partial(self.respond, scope, body, sender))
            except (Overloaded, TooManyAtOnce) as reason:
                response, route = unavailable(scope["path"], reason), "queued"
                response["Content-Length"] = len(response.content)
        if isinstance(response, StreamingHttpResponse):
            size = await self.stream(response, sender, threads, receive, send)
        else:
            await self.send_response(response, send)
            size = int(response.get("Content-Length") or 0)
        record(scope, route, response.status_code, size, monotonic() - began)

    def respond(self, scope: dict[str, Any], body: IO[bytes], sender: Sender) -> tuple[HttpResponseBase, str]:
        """The response, and the pattern of its route."""
        signals.request_started.send(sender=self.__class__, scope=scope)
        response: HttpResponseBase
        try:
            request = self.request_class(scope, body)
        except (ValueError, LookupError):  # headers that Django cannot parse
            response, route = Invalid().response(), "unmatched"
        else:
            request.META["CONTENT_LENGTH"] = str(body.seek(0, 2))  # DRF would read a chunked body as empty
            body.seek(0)
            response, route = self.get_response(request), route_of(request)
            sender.session = getattr(request, "session", None)  # a refused request has none
        release_connection()
        if isinstance(response, HttpResponse):
            if response.status_code not in (204, 304):
                response["Content-Length"] = len(response.content)
            response.close()  # which sends `request_finished`
        return response, route

    async def stream(
        self, response: StreamingHttpResponse, sender: Sender, threads: ThreadGroup, receive: Any, send: Any
    ) -> int:
        """Makes one chunk at a time, so that a slow reader holds no thread. Returns the number of bytes."""
        chunks, size = cast(Iterator[bytes], response.streaming_content), 0
        disconnected = asyncio.ensure_future(receive())

        def next_chunk() -> bytes | None:
            try:
                return next(chunks, None)
            finally:
                release_connection()

        async def from_threads() -> AsyncIterator[bytes]:
            nonlocal size
            while (
                not disconnected.done()
                and (chunk := await sender.run(threads, next_chunk, STREAM_TIMEOUT)) is not None
            ):
                size += len(chunk)
                yield chunk

        response.streaming_content = from_threads()
        try:
            await self.send_response(response, send)
        finally:
            disconnected.cancel()
            await threads.run(response.close, STREAM_TIMEOUT)
        return size


def record(scope: dict[str, Any], route: str, status: int, size: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in METHODS else "other"
    count_request(method, route, status, seconds)
    if settings.ACCESS_LOG:
        fields = {"method": method, "route": route, "status": status, "bytes": size}
        client = logged_address((scope.get("client") or [None])[0])
        access_log.info("request", extra={**fields, "ms": round(seconds * 1000, 1), "client": client})
