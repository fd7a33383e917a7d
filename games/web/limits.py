"""Rate limits, set well above a fast player and a classroom behind one address."""

import math
import time
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from games.web.errors import RateLimited

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Limit(NamedTuple):
    name: str
    per_minute: int
    message: "StrOrPromise"

    def spend(self, who: object) -> None:
        """Count one use by an address or a player, and refuse it past the limit."""
        if not settings.RATE_LIMITS:
            return
        rate, limiter = RateLimitItemPerMinute(self.per_minute), _limiter()
        if not limiter.hit(rate, self.name, str(who)):
            resets_at = limiter.get_window_stats(rate, self.name, str(who)).reset_time
            raise RateLimited(self.message, retry_after=max(1, math.ceil(resets_at - time.time())))


NEW_PLAYERS = Limit("players", 300, _("Too many new players from this address. Wait a minute."))
SOCKETS = Limit("sockets", 1200, _("Too many connections from this address. Wait a minute."))
NEW_GAMES = Limit("games", 240, _("That is a lot of new games. Wait a minute."))
NEW_LINKS = Limit("links", 60, _("That is a lot of new links. Wait a minute."))
SEARCHES = Limit("searches", 300, _("The coach needs a rest. Wait a minute."))


@cache
def _limiter() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(MemoryStorage())
