"""How many requests may wait for the solver: from one player, from one address, and in all."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from games.players.identity import Asker
from games.web.errors import Busy, RateLimited

PER_PLAYER = 4
PER_ADDRESS = 64  # a classroom
IN_ALL = 96

SATURATED = _("The solver is busy with other games. Try again in a moment.")
TOO_MANY = _("The solver is still working on your earlier requests. Try again in a moment.")
TOO_MANY_HERE = _("The solver is working on many requests from this address. Try again in a moment.")


class Admission:
    def __init__(self) -> None:
        self._waiting: Counter[Asker] = Counter()
        self._lock = threading.Lock()

    @contextmanager
    def place_for(self, asker: Asker, urgent: bool) -> Iterator[None]:
        with self._lock:
            others = list(self._waiting.elements())
            if asker.player_id and sum(each.player_id == asker.player_id for each in others) >= PER_PLAYER:
                raise RateLimited(TOO_MANY, retry_after=Busy.retry_after)
            if asker.address and sum(each.address == asker.address for each in others) >= PER_ADDRESS:
                raise RateLimited(TOO_MANY_HERE, retry_after=Busy.retry_after)
            if len(others) >= IN_ALL and not urgent:
                raise Busy(SATURATED)
            self._waiting[asker] += 1
        try:
            yield
        finally:
            with self._lock:
                self._waiting -= Counter([asker])
