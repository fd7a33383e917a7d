"""Large changes, made in many small transactions so that other players' moves are saved in between."""

import threading
import time
from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from games.db.threads import waiting

BATCH = 500
REST = 1.5  # times as long as the batch took
LONGEST_REST_SECONDS = 0.5

_resting = threading.Lock()  # several large changes rest one after another, so that they share one pace


def in_batches(batch: Callable[[], object]) -> None:
    """Call `batch`, which is one transaction, until it returns something false."""
    while True:
        began = time.monotonic()
        if not batch():
            return
        rest = min(REST * (time.monotonic() - began), LONGEST_REST_SECONDS)
        with waiting(), _resting:
            time.sleep(rest)


def next_batch(rows: QuerySet[Any], leave: int = 0) -> QuerySet[Any] | None:
    """Lock a batch of the rows that come after the first `leave`. None if there are none."""
    ids = list(
        rows.select_for_update(no_key=True, of=["self"]).values_list("pk", flat=True)[leave : leave + BATCH]
    )
    return rows.model._default_manager.filter(pk__in=ids) if ids else None
