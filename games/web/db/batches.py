"""Large changes, made in many small transactions so that other players' moves are saved in between."""

import threading
import time
from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from games.web.db.threads import PLAYERS_SHARE, slot_released

BATCH = 500
PAUSE_FACTOR = 1 / PLAYERS_SHARE - 1  # the pause after a batch, as a multiple of the time that the batch took
LONGEST_PAUSE_SECONDS = 0.5

_pause_lock = threading.Lock()  # concurrent large changes pause one at a time, which limits their total load


def in_batches(batch: Callable[[], object]) -> None:
    """Call `batch`, which runs one transaction, until it returns a false value. Pause between calls."""
    while True:
        began = time.monotonic()
        if not batch():
            return
        pause = min(PAUSE_FACTOR * (time.monotonic() - began), LONGEST_PAUSE_SECONDS)
        with slot_released(), _pause_lock:
            time.sleep(pause)


def next_batch(rows: QuerySet[Any], skip: int = 0) -> QuerySet[Any] | None:
    """Lock and return one batch of the rows, after skipping the first `skip`. Return None if there are none."""
    ids = list(
        rows.select_for_update(no_key=True, of=["self"]).values_list("pk", flat=True)[skip : skip + BATCH]
    )
    return rows.model._default_manager.filter(pk__in=ids) if ids else None
