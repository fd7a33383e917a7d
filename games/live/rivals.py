"""`/ws/games/{id}/rivals`"""

from typing import Any

from games.broadcast import push
from games.live.feed import Feed
from games.play.verdicts import rivals_of
from games.players.identity import Visitor

QUIET_SECONDS = 0.5


class RivalsFeed(Feed):
    """It listens to the pushes of each rival's game, so a move in a challenge costs no more than any other."""

    kind = "rivals"
    game_ids: set[str] = set()
    shown: dict[str, Any] = {}
    read_is_due = False

    def read(self, who: Visitor | None) -> dict[str, Any]:
        view, self.game_ids = rivals_of(who, self.key)
        return dict(view)

    async def show(self, snapshot: dict[str, Any]) -> None:
        if snapshot != self.shown:
            self.shown = snapshot
            await super().show(snapshot)
        groups = {push.group(kind, game_id) for kind in ("game", "rivals") for game_id in self.game_ids}
        for group in groups - self.followed:
            await self.follow(group)
            await self.snapshot({})  # that game may have changed between the read and now

    async def snapshot(self, event: object) -> None:
        if not self.read_is_due:
            self.read_is_due = True
            self.later(QUIET_SECONDS, "refresh")

    async def refresh(self, event: object) -> None:
        self.read_is_due = False
        await self.recheck(event)
