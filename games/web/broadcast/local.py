"""The channel layer for a server with one process.

Channels' own in-memory layer scans every channel on each receive, so idle sockets would slow every push.
"""

import asyncio
import secrets
from typing import Any

from channels.layers import BaseChannelLayer

Message = dict[str, Any]

BACKLOG = 100


class LocalLayer(BaseChannelLayer):  # type: ignore[misc]
    extensions = ["groups"]

    def __init__(self) -> None:
        super().__init__()
        self.queues: dict[str, asyncio.Queue[Message]] = {}
        self.groups: dict[str, set[str]] = {}

    async def new_channel(self, prefix: str = "specific") -> str:
        channel = f"{prefix}.{secrets.token_hex(12)}"
        self.queues[channel] = asyncio.Queue(BACKLOG)
        return channel

    async def send(self, channel: str, message: Message) -> None:
        if (queue := self.queues.get(channel)) is not None:
            if queue.full():
                queue.get_nowait()  # each push is a whole snapshot, so the oldest can be dropped
            queue.put_nowait(message)

    async def receive(self, channel: str) -> Message:
        return await self.queues[channel].get()

    def close_channel(self, channel: str) -> None:
        del self.queues[channel]

    async def works(self) -> bool:
        return True

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self.groups.get(group, set())
        members.discard(channel)
        if not members:
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)
