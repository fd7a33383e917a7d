"""Whose turn it is on a worker. Time is counted for each address and each player, and outlasts their jobs."""

from collections.abc import Hashable
from typing import NamedTuple

# The turn goes to whoever has had least of the last moment. That count fades fast, so nobody waits long.
MOMENT_HALF_LIFE = 0.2
# A heavy user's time counts several times over, so they get that much less of it beside a light user.
HISTORY_HALF_LIFE = 15.0
LIGHT_SECONDS = 3.0
HEAVIEST = 16.0
FORGET_SECONDS = 20 * HISTORY_HALF_LIFE


class Asker(NamedTuple):
    """A visitor with no cookie has no player. The server's own work has no address either."""

    player_id: int | None
    address: str

    def accounts(self) -> tuple[Hashable, Hashable]:
        return self.address, self.player_id or self


class Use(NamedTuple):
    moment: float = 0.0
    history: float = 0.0
    at: float = 0.0

    def faded(self, now: float) -> "Use":
        age = max(0.0, now - self.at)
        return Use(
            self.moment * 0.5 ** (age / MOMENT_HALF_LIFE),
            self.history * 0.5 ** (age / HISTORY_HALF_LIFE),
            now,
        )


class Shares:
    def __init__(self) -> None:
        self.uses: dict[Hashable, Use] = {}  # least recently charged first

    def rank(self, asker: Asker, now: float) -> tuple[float, float]:
        """The lowest goes next. Neither more cookies nor more addresses get anyone a larger share."""
        address, player = (self.uses.get(account, Use()).faded(now).moment for account in asker.accounts())
        return max(address, player), player

    def charge(self, askers: list[Asker], seconds: float, now: float) -> None:
        """A job counts in full for everyone who asked for it, so a crowd's one job gets one share."""
        for account, asker in {account: each for each in askers for account in each.accounts()}.items():
            moment, history, _ = self.uses.pop(account, Use()).faded(now)
            weight = min(max(1.0, (history / LIGHT_SECONDS) ** 3), HEAVIEST) if any(asker) else HEAVIEST
            self.uses[account] = Use(moment + weight * seconds, history + seconds, now)
        while self.uses[oldest := next(iter(self.uses))].at < now - FORGET_SECONDS:
            del self.uses[oldest]
