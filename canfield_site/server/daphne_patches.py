"""Adds size and time limits and a graceful shutdown to Daphne. Only this file uses Daphne's and Twisted's internals."""
# ruff: noqa: N802 - the names of the methods are Twisted's

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from daphne import http_protocol, server, ws_protocol
from django.conf import settings

from games.core.live.consumers import FLOODING
from games.web.errors import TooLarge

LONGEST_UPLOAD_SECONDS = 30.0
LONGEST_STALL_SECONDS = 30.0
LINGER_SECONDS, LINGER_BYTES = 2.0, 16 * 2**20
LONGEST_MESSAGE = 4096
FRAMES_PER_WINDOW, WINDOW_SECONDS = 50, 5.0
KERNEL_BUFFER, LONGEST_BACKLOG = 64 * 1024, 256 * 1024
RESTARTING, TOO_LARGE = 1012, 4413


class Request(http_protocol.WebRequest):  # type: ignore[misc]
    """Refuses a large body as it arrives, and streams a response no faster than the client reads it.

    Daphne would otherwise buffer the whole body or response in memory.
    """

    refused = False
    received = 0
    writable: asyncio.Event | None = None  # set only for a streaming response

    def __init__(self, *args: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False)
        self.began = monotonic()

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # a length of 0 makes Twisted buffer in memory, not in a file
        if length and length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.refuse()

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.refuse()
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if not self.refused:
            super().requestReceived(*request_line)

    def refuse(self) -> None:
        if self.refused:
            return
        self.refused = True
        self.requestHeaders.removeHeader(b"Expect")  # otherwise Twisted would send "100 Continue"
        response = TooLarge().response()
        response["Content-Length"], response["Connection"] = len(response.content), "close"
        self.transport.write(b"HTTP/1.1 413 Content Too Large\r\n" + response.serialize())
        # Closing with unread data resets the connection, and the client may lose the response. So read on briefly.
        self.transport.loseWriteConnection()
        self.channel.dataReceived = self.discard
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.abortConnection)

    def discard(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > LINGER_BYTES:
            self.transport.abortConnection()

    def check_timeouts(self) -> None:
        if self.path is None and monotonic() - self.began > LONGEST_UPLOAD_SECONDS:
            self.transport.abortConnection()

    def handle_reply(self, message: dict[str, Any]) -> None:
        if getattr(self.server, "draining", False) and not self.finished and self.channel:
            self.channel.persistent = False
            self.setHeader(b"Connection", b"close")
        super().handle_reply(message)

    def handle_exception(self, exception: BaseException) -> None:
        if self._response_started and not self.finished:
            self.transport.abortConnection()  # otherwise a partial response would look complete
        else:
            super().handle_exception(exception)

    async def wait_for_reader(self) -> None:
        if self.finished or not self.channel:
            return
        if not self.writable:
            self.writable = asyncio.Event()
            self.writable.set()
            self.registerProducer(self, streaming=True)
        try:
            await asyncio.wait_for(self.writable.wait(), LONGEST_STALL_SECONDS)
        except TimeoutError:
            self.transport.abortConnection()

    def pauseProducing(self) -> None:
        if self.writable:
            self.writable.clear()

    def resumeProducing(self) -> None:
        if self.writable:
            self.writable.set()

    def stopProducing(self) -> None:
        self.resumeProducing()

    def finish(self) -> None:
        if self.producer:
            self.unregisterProducer()
        super().finish()


class Socket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    """Drops a client that sends too much or too often, or that does not read."""

    dropped = False
    frames, window_ends = 0, 0.0
    backlog: int | None = None  # bytes sent since the client fell behind

    def connectionMade(self) -> None:
        super().connectionMade()
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, streaming=True)
        with suppress(AttributeError, OSError):  # by default the kernel would buffer megabytes per socket
            self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER)

    def pauseProducing(self) -> None:
        self.backlog = self.backlog or 0

    def resumeProducing(self) -> None:
        self.backlog = None

    def stopProducing(self) -> None:
        """The connection is lost, which `onClose` deals with."""

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        if self.backlog is not None:
            self.backlog += len(content)
            if self.backlog > LONGEST_BACKLOG:
                self.dropConnection(abort=True)
        if self.state == self.STATE_OPEN:
            super().serverSend(content, binary)

    def dataReceived(self, data: bytes) -> None:
        super().dataReceived(data)
        if self.state == self.STATE_CONNECTING and len(self.data) > LONGEST_MESSAGE:
            self.dropConnection(abort=True)  # nothing may be sent before the handshake is answered

    def processData(self) -> bool:
        return not self.dropped and bool(super().processData())

    def onFrameBegin(self) -> None:
        """Counts frames, not messages, so that pings and empty fragments count too."""
        if monotonic() > self.window_ends:
            self.frames, self.window_ends = 0, monotonic() + WINDOW_SECONDS
        self.frames += 1
        if self.frames > FRAMES_PER_WINDOW:
            self.drop(FLOODING)
        super().onFrameBegin()

    def onMessageFrameBegin(self, length: int) -> None:
        if self.message_data_total_length + length > LONGEST_MESSAGE:
            self.drop(TOO_LARGE)
        super().onMessageFrameBegin(length)

    def drop(self, code: int) -> None:
        """Send a close code and stop reading. Autobahn cuts the connection a second later."""
        self.dropped = self.failedByMe = True
        self.transport.stopReading()
        self.sendCloseFrame(code=code)


_reply_at_once = server.Server.handle_reply


async def _reply(daphne: server.Server, protocol: object, message: dict[str, Any]) -> None:
    if message.get("more_body") and isinstance(protocol, Request):
        await protocol.wait_for_reader()
    await _reply_at_once(daphne, protocol, message)


def install() -> None:
    server.Server.handle_reply = _reply
    http_protocol.WebRequest = Request
    http_protocol.HTTPFactory.log = lambda factory, request: None  # Twisted's access log, which goes nowhere
    ws_protocol.WebSocketFactory.protocol = Socket


class Daphne(server.Server):  # type: ignore[misc]
    """Serves on a socket that is already bound, and can finish its requests before it stops."""

    draining: asyncio.Task[None] | None = None

    def __init__(self, application: object, listener: socket.socket) -> None:
        super().__init__(application, endpoints=["adopted"], signal_handlers=False, ready_callable=self.adopt)
        self.endpoints: list[str] = []  # Daphne requires an endpoint, but `adopt` supplies the socket instead
        self.listener = listener
        self.loop: asyncio.AbstractEventLoop = server.twisted_loop

    def adopt(self) -> None:
        self.listener.setblocking(False)
        self.port = server.reactor.adoptStreamPort(
            self.listener.fileno(), self.listener.family, self.http_factory
        )
        self.listener.close()

    def drain(self, seconds: float) -> None:
        self.draining = self.draining or self.loop.create_task(self._drain(seconds))

    async def _drain(self, seconds: float) -> None:
        self.port.stopListening()
        await self._wait_while(lambda: any(isinstance(each, Request) for each in self._open()), seconds)
        await asyncio.sleep(0.05)  # for the pushes of those last requests
        for protocol in self._open():
            if isinstance(protocol, Socket) and protocol.state == protocol.STATE_OPEN:
                protocol.sendCloseFrame(code=RESTARTING)
        await self._wait_while(lambda: any(not task.done() for task in self._tasks()), 2)
        self.stop()

    def kill_all_applications(self) -> None:
        """Daphne's own version raises an exception if a request is only partly read."""
        for task in self._tasks():
            task.cancel()

    def _open(self) -> list[object]:
        return [protocol for protocol, details in self.connections.items() if "disconnected" not in details]

    def _tasks(self) -> list[asyncio.Task[None]]:
        return [
            task for details in self.connections.values() if (task := details.get("application_instance"))
        ]

    @staticmethod
    async def _wait_while(busy: Callable[[], bool], seconds: float) -> None:
        deadline = monotonic() + seconds
        await asyncio.sleep(0.05)  # let data that is already in transit arrive
        while busy() and monotonic() < deadline:
            await asyncio.sleep(0.05)
