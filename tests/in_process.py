"""The ASGI application, called in this process, for tests that look inside it."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from asgiref.testing import ApplicationCommunicator

from canfield_site.server.application import Application
from tests.api import COOKIE


def run(coroutine):
    """On a thread of its own, since Playwright leaves an event loop in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def connection(kind, path, player=None, **scope):
    headers = [(b"host", b"testserver")]
    if player:
        headers.append((b"cookie", f"{COOKIE}={player.client.cookies[COOKIE].value}".encode()))
    return ApplicationCommunicator(Application(), {"type": kind, "path": path, "headers": headers, **scope})


class Socket:
    async def open(self, path, player=None):
        self.app = connection("websocket", path, player)
        await self.app.send_input({"type": "websocket.connect"})
        assert (await self.app.receive_output(30))["type"] == "websocket.accept"
        return self

    async def receive(self, wanted=lambda message: True):
        while not wanted(message := json.loads((await self.app.receive_output(30))["text"])):
            pass
        return message

    async def ping(self):
        await self.app.send_input({"type": "websocket.receive", "text": '{"type": "ping"}'})
        return await self.receive(lambda message: message["type"] == "pong")

    async def close(self):
        await self.app.send_input({"type": "websocket.disconnect", "code": 1000})
        await self.app.wait(30)
