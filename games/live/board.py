"""`/ws/daily/{date}`"""

from typing import Any

from games.daily.board import CACHE_SECONDS, CROWD, board_view
from games.daily.services import begun_date
from games.live.feed import Feed
from games.players.identity import Visitor

QUIET_SECONDS = 0.5


class BoardFeed(Feed):
    """However many players move, a viewer gets at most two boards a second."""

    kind = "daily"
    resting = False
    reads_owed = 0
    shown: dict[str, Any] = {}

    def read(self, who: Visitor | None) -> dict[str, Any]:
        return dict(board_view(begun_date(self.key), who.player_id if who else None))

    async def show(self, snapshot: dict[str, Any]) -> None:
        if snapshot != self.shown:
            self.shown = snapshot
            await self.send_json({"type": "board", "board": snapshot})

    async def changed(self, event: object) -> None:
        self.reads_owed = (
            2 if self.crowded else 1
        )  # the first read of a crowded board may come from its cache
        if not self.resting:
            await self.refresh(event)

    async def refresh(self, event: object) -> None:
        self.resting = self.reads_owed > 0
        if self.resting:
            self.reads_owed -= 1
            await self.recheck(event)
            self.later(CACHE_SECONDS if self.crowded else QUIET_SECONDS, "refresh")

    @property
    def crowded(self) -> bool:
        return bool(self.shown["players"] >= CROWD)
