"""Save first, then tell the open sockets. A request never waits for a push, or fails on one."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

log = logging.getLogger(__name__)

Event = dict[str, Any]

_loop: asyncio.AbstractEventLoop | None = None


def use_loop(loop: asyncio.AbstractEventLoop) -> None:
    """Name the server's event loop, where the sockets live."""
    global _loop
    _loop = loop


def send(kind: str, key: object, event: Event) -> None:
    """Send an event to the sockets that follow this game, race, date or device, once the transaction commits."""
    transaction.on_commit(lambda: _hand_over(group(kind, key), event))


def recheck(kind: str, key: object) -> None:
    """Make those sockets ask again whether they may read, and read afresh."""
    send(kind, key, {"type": "recheck"})


def group(kind: str, key: object) -> str:
    return f"{kind}.{key}"


def _hand_over(name: str, event: Event) -> None:
    if _loop and _loop.is_running():
        asyncio.run_coroutine_threadsafe(_deliver(name, event), _loop)
    else:  # a management command
        async_to_sync(_deliver)(name, event)


async def _deliver(name: str, event: Event) -> None:
    try:
        await get_channel_layer().group_send(name, event)
    except Exception as error:  # the next ping shows each screen that it is behind
        log.warning("A push was lost: %s", type(error).__name__)
