"""Runs Django's whole synchronous stack in one hop, on threads that keep their database connections.

Django's own handler gives each request a new thread and connection, and changes thread around every middleware.
"""

import asyncio
import logging
import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from http import HTTPMethod
from io import BytesIO
from time import monotonic
from typing import Any, NamedTuple

from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import connection, reset_queries
from django.http import HttpResponseBase
from django.utils.translation import gettext_lazy as _

from canfield_site.faults import unavailable
from canfield_site.logs import route_of
from games.operations.metrics import count_request
from games.web.errors import Busy, Invalid, TooLarge
from games.web.storage import release_connection

access_log = logging.getLogger("canfield_site.access")

LONGEST_QUEUE_SECONDS = 5.0
STAND_BY_SECONDS = 0.01
OVERLOADED = _("The server is very busy just now. Try again in a moment.")
NEEDS_SOLVER = re.compile(r"/(hint|review|races|rematch)\Z")
METHODS = frozenset(HTTPMethod)


class Answer(NamedTuple):
    route: str
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    @classmethod
    def of(cls, response: HttpResponseBase, route: str = "unmatched") -> "Answer":
        body = b"".join(response)
        if response.status_code not in (204, 304):
            response["Content-Length"] = len(body)
        headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
        headers += [(b"Set-Cookie", cookie.OutputString().encode()) for cookie in response.cookies.values()]
        return cls(route, response.status_code, headers, body)


def lane_for(method: str, path: str, body: bytes) -> str:
    """Which threads answer. A request that waits for the solver or for a lock then holds up only its own kind."""
    if method in ("GET", "HEAD"):
        return "reads"
    if path.endswith("/moves"):
        return "moves"
    return "solver" if NEEDS_SOLVER.search(path) or b'"daily"' in body else "writes"


class OneHopHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.on_sqlite = connection.vendor == "sqlite"
        self.last_move: Future[Answer] | None = None
        self.lanes = {
            lane: ThreadPoolExecutor(settings.THREADS[lane], thread_name_prefix=lane)
            for lane in ("moves", "writes", "reads", "solver")
        }

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        began, body, more = monotonic(), b"", True
        while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body, more = body + message.get("body", b""), message.get("more_body", False)
        answer = Answer.of(TooLarge().response()) if more else await self.in_lane(scope, body)
        await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
        await send({"type": "http.response.body", "body": answer.body})
        record(scope, answer, monotonic() - began)

    async def in_lane(self, scope: dict[str, Any], body: bytes) -> Answer:
        lane = lane_for(scope["method"], scope["path"], body)
        job = self.lanes[lane].submit(self.answer, scope, body)
        if lane == "moves" and (answer := self.stand_by(job)):
            return answer
        # Only a job that has not begun can be cancelled, so a request that is turned away has changed nothing.
        deadline = asyncio.get_running_loop().call_later(LONGEST_QUEUE_SECONDS, job.cancel)
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            return Answer.of(unavailable(scope["path"], Busy(OVERLOADED)), "queued")
        finally:
            deadline.cancel()

    def stand_by(self, job: Future[Answer]) -> Answer | None:
        """Hold the loop for a moment while a move is made, unless an earlier one is still under way.

        On SQLite a move is all computation, so the loop could only fight it for the GIL, at every query and column.
        """
        earlier, self.last_move = self.last_move, job
        if self.on_sqlite and (earlier is None or earlier.done()):
            with suppress(TimeoutError):
                return job.result(STAND_BY_SECONDS)
        return None

    def answer(self, scope: dict[str, Any], body: bytes) -> Answer:
        try:
            request = self.request_class(scope, BytesIO(body))
        except (ValueError, LookupError):  # headers that Django cannot parse
            return Answer.of(Invalid().response())
        request.META["CONTENT_LENGTH"] = str(len(body))  # DRF would read a chunked body as empty
        try:
            return Answer.of(self.get_response(request), route_of(request))
        finally:
            release_connection()
            if settings.DEBUG:
                reset_queries()


def record(scope: dict[str, Any], answer: Answer, seconds: float) -> None:
    method = scope["method"] if scope["method"] in METHODS else "other"
    count_request(method, answer.route, answer.status, seconds)
    if settings.ACCESS_LOG:
        fields = {"method": method, "route": answer.route, "status": answer.status, "bytes": len(answer.body)}
        client = (scope.get("client") or [None])[0]
        access_log.info("request", extra={**fields, "ms": round(seconds * 1000, 1), "client": client})
