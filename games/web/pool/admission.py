"""How many requests and jobs may wait for the solver: from one player, from one address, and in all."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.web.errors import Busy, RateLimited
from games.web.limits.rates import Requester

PER_PLAYER = 4
PER_ADDRESS = 64  # enough for a classroom
TOTAL_WAITING = 96
EXTRA_FOR_URGENT = 24
# Jobs that can wait have places of their own, so that they never take a hint's.
CAN_WAIT_PER_PLAYER = 2
CAN_WAIT_PER_ADDRESS = 12
CAN_WAIT_TOTAL = 16

SATURATED = _("The solver is busy with other games. Try again in a moment.")
TOO_MANY = _("The solver is still working on your earlier requests. Try again in a moment.")
TOO_MANY_HERE = _("The solver is working on many requests from this address. Try again in a moment.")


class Waiter(NamedTuple):
    requester: Requester
    job: str
    can_wait: bool


class Admission:
    def __init__(self) -> None:
        self._waiting: list[Waiter] = []
        self._lock = threading.Lock()

    def count_except(self, requester: Requester) -> int:
        with self._lock:
            return sum(each.requester != requester for each in self._waiting)

    @contextmanager
    def admit(self, requester: Requester, job: str, urgent: bool, can_wait: bool = False) -> Iterator[None]:
        waiter = Waiter(requester, job, can_wait)
        with self._lock:
            alike = [each for each in self._waiting if each.can_wait == can_wait]
            if settings.RATE_LIMITS and requester.address:
                _check_caller_limits(waiter, alike)
            places = CAN_WAIT_TOTAL if can_wait else TOTAL_WAITING
            if len(alike) >= places + (EXTRA_FOR_URGENT if urgent else 0):
                raise Busy(SATURATED)
            self._waiting.append(waiter)
        try:
            yield
        finally:
            with self._lock:
                self._waiting.remove(waiter)


def _check_caller_limits(new: Waiter, waiting: list[Waiter]) -> None:
    player_id, address = new.requester
    if player_id:
        own = sum(each.requester.player_id == player_id for each in waiting)
    else:  # many visitors with no cookie may all want today's deal, so count only distinct jobs
        own = len({each.job for each in waiting if each.requester == new.requester} - {new.job})
    if own >= (CAN_WAIT_PER_PLAYER if new.can_wait else PER_PLAYER):
        raise RateLimited(TOO_MANY, retry_after=Busy.retry_after)
    here = sum(each.requester.address == address for each in waiting)
    if here >= (CAN_WAIT_PER_ADDRESS if new.can_wait else PER_ADDRESS):
        raise RateLimited(TOO_MANY_HERE, retry_after=Busy.retry_after)
