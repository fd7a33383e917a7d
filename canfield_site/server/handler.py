"""Runs Django's whole synchronous stack in one hop, on threads that keep their database connections."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from django.core import signals
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from games.broadcast import push


class OneHopHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(16, thread_name_prefix="request")

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        loop = asyncio.get_running_loop()
        push.use_loop(loop)
        body = b""
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            if not message.get("more_body"):
                break
        await self.send_response(await loop.run_in_executor(self.threads, self.answer, scope, body), send)

    def answer(self, scope: dict[str, Any], body: bytes) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request = self.request_class(scope, BytesIO(body))
        request.META["CONTENT_LENGTH"] = str(len(body))  # DRF would read a chunked body as empty
        response = self.get_response(request)
        response["Content-Length"] = len(getattr(response, "content", b""))
        response.close()
        return response
