"""What the server does by itself, so that it needs no cron job. Any number of processes may do it at once."""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache

from django.db import Error as DatabaseError
from django.utils import timezone

from games.coach.judge import forget_old_proofs
from games.daily.deals import prepare_ahead
from games.play import accounts
from games.pool import dealer
from games.pool.workers import pool
from games.races.room import run_clocks
from games.store import totals
from games.web.errors import Busy
from games.web.storage import release_connection

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


@cache
def start() -> None:
    pool.start()
    for chore in (_time_races, _stock_deals, _keep_house, _finish_large_changes):
        threading.Thread(target=_repeat, args=(chore,), name=chore.__name__, daemon=True).start()


def _repeat(chore: Callable[[], float]) -> None:
    """A chore returns how many seconds to wait before it runs again."""
    while True:
        pause = RETRY_SECONDS
        try:
            pause = chore()
        except Busy:
            pass
        except DatabaseError as error:
            log.warning("%s could not reach the database: %s", chore.__name__, type(error).__name__)
        except Exception:
            log.exception("%s failed", chore.__name__)
        release_connection()
        time.sleep(pause)


def _time_races() -> float:
    due_at = run_clocks()
    return min(1.0, max(0.01, (due_at - timezone.now()).total_seconds())) if due_at else 1.0


def _stock_deals() -> float:
    return 0.01 if dealer.restock() else 0.5


def _keep_house() -> float:
    prepare_ahead()
    forget_old_proofs()
    return 600.0


def _finish_large_changes() -> float:
    accounts.finish_interrupted()
    totals.add_all_older_games()
    return 300.0
