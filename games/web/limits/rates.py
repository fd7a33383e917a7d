"""Every rate limit. Those for players are well above the needs of a fast one, or of a classroom at one address."""

import logging
import math
import time
from collections.abc import Callable
from functools import cache
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from limits import RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from games.web.errors import Message, RateLimited

log = logging.getLogger(__name__)

REDIS_TIMEOUT = 0.2
REDIS_RETRY_SECONDS = 5.0  # Redis is skipped this long after an error, so that few requests wait on it


class Requester(NamedTuple):
    """The player and address that rate limits count a request against. Before their first write, there is no player."""

    player_id: int | None
    address: str


class Limit(NamedTuple):
    name: str
    per_minute: int
    message: Message
    always: bool = False  # even with CANFIELD_RATE_LIMITS=off

    def count_use(self, who: object) -> None:
        """Count one use by an address or a player. Raise RateLimited if that exceeds the limit."""
        self._enforce(_hit, who)

    def refuse_if_used_up(self, who: object) -> None:
        """Raise RateLimited if no use is left. This counts nothing."""
        self._enforce(_test, who)

    def _enforce(self, check: "Check", who: object) -> None:
        if (settings.RATE_LIMITS or self.always) and (
            wait := _counters(settings.REDIS_URL).seconds_to_wait(check, self, str(who))
        ):
            raise RateLimited(self.message, retry_after=wait)


Check = Callable[[FixedWindowRateLimiter, Limit, str], int]

NEW_PLAYERS = Limit("players", 300, _("Too many new players from this address. Wait a minute."))
SOCKETS = Limit("sockets", 1200, _("Too many connections from this address. Wait a minute."))
NEW_GAMES = Limit("games", 240, _("You have started too many games. Wait a minute."))
NEW_GAMES_BY_ADDRESS = Limit("address-games", 1000, _("Too many new games from this address. Wait a minute."))
NEW_LINKS_BY_ADDRESS = Limit("address-links", 300, _("Too many new links from this address. Wait a minute."))
NEW_LINKS = Limit("links", 60, _("You have made too many links. Wait a minute."))
REPORTS = Limit("reports", 20, _("Too many reports from this address. Wait a minute."))
SEARCHES = Limit("searches", 300, _("You have asked the coach too often. Wait a minute."))
PUZZLES = Limit("puzzles", 600, _("You have asked for too many puzzles. Wait a minute."))
WRONG_CODES_BY_ADDRESS = Limit(
    "address-codes", 10, _("Too many wrong codes from this address. Wait a minute.")
)
WRONG_LINK_CODES = Limit("link-codes", 600, _("Too many wrong codes. Wait a minute, or use the link."))
REACTIONS = Limit("reactions", 10, _("You have sent too many reactions. Wait a minute."))
SPECTATORS_REACTIONS = Limit("crowd", 20, _("The spectators have sent too many reactions. Wait a minute."))
LOGINS = Limit("logins", 30, "Too many attempts to log in. Wait a minute.", always=True)
LOGINS_BY_ADDRESS = Limit("address-logins", 5, LOGINS.message, always=True)


def count_new_game(player_id: int | None, address: str) -> None:
    """Count against the address too, because a client can become a new player by dropping its cookie."""
    NEW_GAMES.count_use(player_id)
    NEW_GAMES_BY_ADDRESS.count_use(address)


def count_new_link(player_id: int | None, address: str) -> None:
    NEW_LINKS.count_use(player_id)
    NEW_LINKS_BY_ADDRESS.count_use(address)


class RateCounters:
    """Counters that all processes share through Redis. Without a working Redis, each process keeps its own."""

    def __init__(self, redis_url: str) -> None:
        self.own = FixedWindowRateLimiter(MemoryStorage())
        self.shared = FixedWindowRateLimiter(_redis(redis_url)) if redis_url else None
        self.retry_redis_at = 0.0

    def seconds_to_wait(self, check: Check, limit: Limit, who: str) -> int:
        """Return 0 unless the limit is exceeded."""
        if self.shared and time.monotonic() >= self.retry_redis_at:
            try:
                return check(self.shared, limit, who)
            except StorageError:
                self.retry_redis_at = time.monotonic() + REDIS_RETRY_SECONDS
                log.warning("Redis is unavailable, so this process counts rate limits by itself.")
        return check(self.own, limit, who)


_counters = cache(RateCounters)


def _redis(url: str) -> RedisStorage:
    return RedisStorage(
        url.replace("unix://", "redis+unix://"),
        key_prefix="canfield",
        wrap_exceptions=True,
        socket_timeout=REDIS_TIMEOUT,
        socket_connect_timeout=REDIS_TIMEOUT,
    )


def _hit(limiter: FixedWindowRateLimiter, limit: Limit, who: str) -> int:
    rate = RateLimitItemPerMinute(limit.per_minute)
    return 0 if limiter.hit(rate, limit.name, who) else _seconds_left(limiter, limit, who)


def _test(limiter: FixedWindowRateLimiter, limit: Limit, who: str) -> int:
    rate = RateLimitItemPerMinute(limit.per_minute)
    return 0 if limiter.test(rate, limit.name, who) else _seconds_left(limiter, limit, who)


def _seconds_left(limiter: FixedWindowRateLimiter, limit: Limit, who: str) -> int:
    rate = RateLimitItemPerMinute(limit.per_minute)
    return max(1, math.ceil(limiter.get_window_stats(rate, limit.name, who).reset_time - time.time()))


def address_key(who: object) -> str:
    """Count an IPv6 address as its /64 network, because one subscriber can use any address in it."""
    try:
        address = IPv6Address(str(who))
    except ValueError:
        return str(who)
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
