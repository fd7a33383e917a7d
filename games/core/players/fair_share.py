"""Runs each request's work within the allowances of its player and its address."""

import asyncio
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from time import thread_time
from typing import Any, TypeVar

from django.conf import settings
from django.http.cookie import parse_cookie
from django.utils.translation import gettext_lazy as _

from games.core.players.cookies import session_from
from games.core.players.session import SessionStore
from games.web.api.middleware import PROBES
from games.web.db.threads import LONGEST_QUEUE_SECONDS, PLAYERS_SHARE, ThreadGroup
from games.web.errors import Busy, RateLimited
from games.web.limits.allowances import Allowance, Allowances, Rate, Terms
from games.web.limits.rates import address_key

T = TypeVar("T")

PLAYERS = Allowances(Terms(at_once=1, cpu_seconds=Rate(PLAYERS_SHARE, 0.25), messages=Rate(10, 200)))
ADDRESSES = Allowances(Terms(at_once=3, cpu_seconds=Rate(1 / 3, 1), messages=Rate(100, 2000)))
LONGEST_WAIT_SECONDS = 10.0
LONGEST_FILE_WAIT_SECONDS = 60.0  # a browser does not ask again for a script, so a refusal breaks the page
EVENT_LOOP_SECONDS = 0.0005  # about what reading a request and sending its answer cost
KEYS_KEPT = 50_000

# Whose each session key was at its last request. This is needed before there is a thread for a query.
_owners: dict[str, int] = {}


class TooManyAtOnce(RateLimited):
    """The work did not start, so it changed nothing."""

    def __init__(self) -> None:
        super().__init__(_("Too many requests at once. Wait for the earlier ones."), Busy.retry_after)


class Sender:
    """Who sent a request or opened a socket. At each address, all who are not known as a player count as one."""

    def __init__(self, scope: Mapping[str, Any]) -> None:
        self.headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        self.address = address_key((scope.get("client") or [None])[0])
        self.is_probe = scope["path"] in PROBES
        self.is_file = scope["path"].startswith(settings.STATIC_URL)
        self.player: int | str = next(
            (_owners[key] for key in self.new_session().cookies.values() if key in _owners), self.address
        )
        self.session: SessionStore | None = None  # set by the work, if it looks the visitor up

    def new_session(self) -> SessionStore:
        """It makes no query until it is read."""
        cookie, host, token = (self.headers.get(name, "") for name in ("cookie", "host", "authorization"))
        return session_from(parse_cookie(cookie), host, token)

    async def run(self, threads: ThreadGroup, work: Callable[[], T], timeout: float | None = None) -> T:
        """Raises TooManyAtOnce or Overloaded. Work that waits for the solver lets the sender's next request run."""
        if self.is_file:
            timeout = LONGEST_FILE_WAIT_SECONDS
        if not settings.RATE_LIMITS:
            return await threads.run(work, timeout or LONGEST_QUEUE_SECONDS)
        loop, held, cpu_seconds = asyncio.get_running_loop(), list[Allowance](), EVENT_LOOP_SECONDS

        def measured() -> T:
            nonlocal cpu_seconds
            began = thread_time()
            try:
                return work()
            finally:
                cpu_seconds += thread_time() - began

        def leave() -> None:
            while held:
                held.pop().leave()

        try:
            await self._enter(held, timeout or LONGEST_WAIT_SECONDS)
            on_wait = partial(loop.call_soon_threadsafe, leave)
            return await threads.run(measured, timeout or LONGEST_QUEUE_SECONDS, on_wait)
        finally:
            self._learn_player()
            for allowance in self._allowances():
                allowance.cpu.spend(cpu_seconds)
            leave()

    def count_message(self) -> bool:
        """Count a message on a socket, and return whether it is within the limits."""
        budgets = [allowance.messages for allowance in self._allowances()] if settings.RATE_LIMITS else []
        if any(budget.seconds_overdrawn() for budget in budgets):
            return False
        for budget in budgets:
            budget.spend(1)
        return True

    def _accounts(self) -> list[tuple[Allowances, Hashable]]:
        """Files have a queue of their own. Over HTTP/2 a browser asks for all at once, and a move must not wait."""
        return [(PLAYERS, (self.player, self.is_file)), (ADDRESSES, self.address)]

    def _allowances(self) -> list[Allowance]:
        return [allowances.of(who) for allowances, who in self._accounts()]

    async def _enter(self, held: list[Allowance], timeout: float) -> None:
        """The player comes first, so that the players at one address are served in rotation."""
        try:
            async with asyncio.timeout(timeout):
                for allowances, who in self._accounts():
                    held.append(await allowances.enter(who, is_company=not self.is_probe))
        except TimeoutError:
            raise TooManyAtOnce from None

    def _learn_player(self) -> None:
        session = self.session
        if session is not None and session.session_key and session.player_id:
            _owners.pop(session.session_key, None)
            self.player = _owners[session.session_key] = session.player_id
            if len(_owners) > KEYS_KEPT:
                del _owners[next(iter(_owners))]
