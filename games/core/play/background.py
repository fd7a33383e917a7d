"""Background tasks, which replace cron jobs. It is safe for several processes to run them at once."""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache

from django.db import Error as DatabaseError
from django.db import connection

from games.core.play import accounts, registry
from games.core.solving import graded_deals, ready_deals
from games.core.solving.pool import pool
from games.core.store import totals
from games.web.db.checkpoints import checkpoint_if_due
from games.web.db.connections import release_connection
from games.web.errors import Busy

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


@cache
def start() -> None:
    pool.start()
    of_features = [task for feature in registry.features() for task in feature.background_tasks]
    of_sqlite = [checkpoint_if_due] if connection.vendor == "sqlite" else []
    for task in (_prepare_deals, _finish_large_changes, *of_sqlite, *of_features):
        threading.Thread(target=_repeat, args=(task,), name=task.__name__, daemon=True).start()


def _repeat(task: Callable[[], float]) -> None:
    """A task returns how many seconds to wait before it runs again."""
    while True:
        pause = RETRY_SECONDS
        try:
            pause = task()
        except Busy:
            pass
        except DatabaseError as error:
            log.warning("%s could not reach the database: %s", task.__name__, type(error).__name__)
        except Exception:
            log.exception("%s failed", task.__name__)
        release_connection()
        time.sleep(pause)


def _prepare_deals() -> float:
    return 0.01 if ready_deals.top_up() | graded_deals.top_up() else 0.5


def _finish_large_changes() -> float:
    accounts.finish_interrupted()
    totals.add_all_older_games()
    return 300.0
