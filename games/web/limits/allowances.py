"""Shares a server process among those who use it, so that no player or address can make another wait.

Each has a few requests running at a time, and a budget of CPU time. One that has spent its budget rests between
requests, but only while somebody who asks for less is also being served. All of this runs on the event loop.
"""

from asyncio import CancelledError, Semaphore, sleep
from collections import OrderedDict
from collections.abc import Hashable
from itertools import takewhile
from math import inf
from time import monotonic
from typing import NamedTuple

COMPANY_SECONDS = 5.0  # how long after its last request a caller still counts as being served
LONGEST_REST_SECONDS = 4.0
FORGET_SECONDS = 30.0  # every budget is full again by then


class Rate(NamedTuple):
    per_second: float
    burst: float


class Terms(NamedTuple):
    at_once: int
    cpu_seconds: Rate
    messages: Rate


class Budget:
    """A token bucket that can be overdrawn."""

    def __init__(self, rate: Rate) -> None:
        self.rate, self.repaid_at = rate, -inf

    def spend(self, amount: float) -> None:
        now, (per_second, burst) = monotonic(), self.rate
        repaid_at = max(self.repaid_at, now - burst / per_second) + amount / per_second
        self.repaid_at = min(repaid_at, now + LONGEST_REST_SECONDS)

    def seconds_overdrawn(self) -> float:
        return max(0, self.repaid_at - monotonic())


class Allowance:
    def __init__(self, terms: Terms) -> None:
        self.places = Semaphore(terms.at_once)
        self.cpu, self.messages = Budget(terms.cpu_seconds), Budget(terms.messages)
        self.in_flight = 0  # running or waiting
        self.used_at = monotonic()
        # At its last request: 0 if it was within its budget, or else how many requests it had in flight.
        self.demand = inf

    def leave(self) -> None:
        self.in_flight -= 1
        self.places.release()


class Allowances:
    """Those of all players, or of all addresses."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self._recent: OrderedDict[Hashable, Allowance] = OrderedDict()  # the least recently used first

    def of(self, who: Hashable) -> Allowance:
        allowance = self._recent[who] = self._recent.get(who) or Allowance(self.terms)
        self._recent.move_to_end(who)
        allowance.used_at = monotonic()
        while (oldest := next(iter(self._recent.values()))).used_at < allowance.used_at - FORGET_SECONDS:
            if oldest.in_flight:
                break
            self._recent.popitem(last=False)
        return allowance

    async def enter(self, who: Hashable, is_company: bool = True) -> Allowance:
        """Wait until this caller may run a request. Call `leave` on the result afterwards."""
        allowance = self.of(who)
        allowance.in_flight += 1
        try:
            await allowance.places.acquire()
        except CancelledError:
            allowance.in_flight -= 1
            raise
        rest = allowance.cpu.seconds_overdrawn()
        demand = allowance.in_flight if rest else 0
        if is_company:
            allowance.demand = demand
        try:
            if rest and self._somebody_asks_less(allowance, demand):
                await sleep(rest)
            elif rest:  # the time was nobody else's, so it is not owed
                allowance.cpu.repaid_at = monotonic()
        except CancelledError:
            allowance.leave()
            raise
        return allowance

    def _somebody_asks_less(self, allowance: Allowance, demand: int) -> bool:
        since = monotonic() - COMPANY_SECONDS
        company = takewhile(lambda other: other.used_at > since, reversed(self._recent.values()))
        return any(other is not allowance and other.demand < demand for other in company)
