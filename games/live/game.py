"""`/ws/games/{id}`"""

from typing import Any

from games.live.feed import PrivateFeed, in_thread
from games.play import access
from games.players.identity import Visitor
from games.store.view import game_view


class GameFeed(PrivateFeed):
    kind = "game"
    guest: access.AccessView | None = None

    def read(self, who: Visitor | None) -> dict[str, Any]:
        game, right = access.to_read(who, self.key)
        if self.guest or right != "own":
            self.guest = access.access_view(game, right)
        return dict(game_view(game))

    async def show(self, snapshot: dict[str, Any]) -> None:
        """What a guest may do can change while the socket is open, so they are told whenever it is checked."""
        await self.send_json({"type": "game", "game": snapshot, **(self.guest or {})})

    async def revision(self) -> int:
        return await in_thread(lambda: access.to_read(self.visitor(), self.key)[0].revision)

    async def snapshot(self, event: dict[str, Any]) -> None:
        await self.send(event["text"])
