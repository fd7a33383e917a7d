"""The root ASGI application. It routes HTTP and websocket connections, and starts the background tasks."""

import asyncio
from typing import Any

from django.conf import settings

from canfield_site.server.handler import ThreadedHandler
from canfield_site.server.proxy import as_forwarded
from games.core.play import background
from games.features.operations.metrics import SOCKETS
from games.routing import websockets
from games.web.broadcast import push


class Application:
    def __init__(self) -> None:
        self.http = ThreadedHandler()
        self.loop: asyncio.AbstractEventLoop | None = None

    def start(self) -> None:
        """Call this on the server's event loop. Daphne sends no lifespan events that could trigger it."""
        self.loop = asyncio.get_running_loop()
        push.use_loop(self.loop)
        if settings.BACKGROUND_TASKS:
            background.start()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if self.loop is not asyncio.get_running_loop():
            self.start()
        if scope["type"] == "http":
            await self.http(as_forwarded(scope), receive, send)
        elif scope["type"] == "websocket":
            with SOCKETS.track_inprogress():
                await websockets(as_forwarded(scope), receive, send)
