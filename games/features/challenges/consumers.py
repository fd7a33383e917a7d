"""`/ws/games/{id}/rivals`"""

from time import monotonic, thread_time
from typing import Any

from games.core.live.consumers import PrivateConsumer
from games.core.players.identity import Visitor
from games.features.challenges.verdicts import rivals_of
from games.web.broadcast import push

DEBOUNCE_SECONDS = 0.5
CPU_SHARE = 0.1  # the share of time that all these sockets together may spend re-reading


class RivalsConsumer(PrivateConsumer):
    """Subscribes to the existing pushes of each rival's game, so a move in a challenge needs no extra push."""

    game_ids: set[str] = set()
    shown: dict[str, Any] = {}
    read_is_due = False
    read_seconds = 0.0
    next_read_at = 0.0  # shared by every socket of this process

    def read(self, who: Visitor | None) -> dict[str, Any]:
        began = thread_time()
        view, self.game_ids = rivals_of(who, self.key)
        self.read_seconds = thread_time() - began
        return dict(view)

    async def follow_changes(self) -> None:
        await self.follow(push.group("rivals", self.key))

    async def show(self, snapshot: dict[str, Any]) -> None:
        if snapshot != self.shown:
            self.shown = snapshot
            await self.send_json({"type": "rivals", "rivals": snapshot})
        groups = {push.group(kind, game_id) for kind in ("game", "rivals") for game_id in self.game_ids}
        for group in groups - self.followed:
            await self.follow(group)
            await self.snapshot({})  # that game may have changed between the read and now

    async def snapshot(self, event: object) -> None:
        if not self.read_is_due:
            self.read_is_due = True
            read_at = max(monotonic() + DEBOUNCE_SECONDS, RivalsConsumer.next_read_at)
            RivalsConsumer.next_read_at = read_at + self.read_seconds / CPU_SHARE
            self.later(read_at - monotonic(), "refresh")

    async def refresh(self, event: object) -> None:
        self.read_is_due = False
        await self.recheck(event)
