"""Sends events to open sockets after the transaction commits. A request never waits for a push or fails with it."""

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
    """Record the event loop on which the server's sockets run."""
    global _loop
    _loop = loop


def send(kind: str, key: object, event: Event) -> None:
    """Send an event to the sockets that follow this kind of thing and this key, once the transaction commits."""
    transaction.on_commit(lambda: _dispatch(group(kind, key), event))


def recheck(kind: str, key: object) -> None:
    """Tell those sockets to check their access again and to send a fresh snapshot."""
    send(kind, key, {"type": "recheck", "group": group(kind, key)})


def group(kind: str, key: object) -> str:
    return f"{kind}.{key}"


def works(timeout: float) -> bool:
    """Whether a push sent now would reach every process."""
    ask = get_channel_layer().works
    if not (_loop and _loop.is_running()):
        return bool(_run_in_new_loop(ask()))
    try:
        return bool(asyncio.run_coroutine_threadsafe(ask(), _loop).result(timeout))
    except TimeoutError:
        return False


def _dispatch(name: str, event: Event) -> None:
    if _loop and _loop.is_running():
        _loop.call_soon_threadsafe(_start_delivery, name, event)
    else:  # a management command
        _run_in_new_loop(_deliver(name, event))


def _run_in_new_loop(work: Coroutine[Any, Any, object]) -> object:
    """Used outside a server. It needs a new thread, because the caller's may already be running an event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def _start_delivery(name: str, event: Event) -> None:
    delivery = asyncio.create_task(_deliver(name, event))
    _deliveries.add(delivery)
    delivery.add_done_callback(_deliveries.discard)


async def _deliver(name: str, event: Event) -> None:
    try:
        await get_channel_layer().group_send(name, event)
    except Exception as error:  # a client finds out from its next ping that it missed a push
        log.warning("A push was lost: %s", type(error).__name__)
