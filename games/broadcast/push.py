"""Save first, then tell the open sockets. A request never waits for a push, or fails on one."""

import asyncio
import logging
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

log = logging.getLogger(__name__)

Event = dict[str, Any]

_loop: asyncio.AbstractEventLoop | None = None
_deliveries: set[asyncio.Task[None]] = set()  # the loop itself holds tasks only weakly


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


def works(timeout: float) -> bool:
    """Whether a push sent now would reach every process."""
    ask = get_channel_layer().works
    if not (_loop and _loop.is_running()):
        return bool(_run_alone(ask()))
    try:
        return bool(asyncio.run_coroutine_threadsafe(ask(), _loop).result(timeout))
    except TimeoutError:
        return False


def _hand_over(name: str, event: Event) -> None:
    if _loop and _loop.is_running():
        _loop.call_soon_threadsafe(_start_delivery, name, event)
    else:  # a management command
        _run_alone(_deliver(name, event))


def _run_alone(work: Coroutine[Any, Any, object]) -> object:
    """Outside a server. A thread of its own, since the caller's may be running some other event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def _start_delivery(name: str, event: Event) -> None:
    delivery = asyncio.create_task(_deliver(name, event))
    _deliveries.add(delivery)
    delivery.add_done_callback(_deliveries.discard)


async def _deliver(name: str, event: Event) -> None:
    try:
        await get_channel_layer().group_send(name, event)
    except Exception as error:  # the next ping shows each screen that it is behind
        log.warning("A push was lost: %s", type(error).__name__)
