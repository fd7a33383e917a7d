"""`/ws/games/{id}`"""

from typing import Any

from games.live.feed import Feed
from games.play import access
from games.players.identity import Visitor
from games.store.view import game_view


class GameFeed(Feed):
    kind = "game"
    guarded = False
    guest: access.AccessView | None = None

    def read(self, who: Visitor | None) -> dict[str, Any]:
        game, right = access.to_read(who, self.key)
        # A guest may begin their own attempt at this deal at any moment, and must then stop seeing it.
        self.guarded = right != "own" and game.daily is not None
        if self.guest or right != "own":
            self.guest = access.access_view(game, right)
        return dict(game_view(game))

    async def show(self, snapshot: dict[str, Any]) -> None:
        """What a guest may do can change while the socket is open, so they are told whenever it is checked."""
        await self.send_json({"type": "game", "game": snapshot, **(self.guest or {})})

    def revision(self, who: Visitor | None) -> int:
        return access.to_read(who, self.key)[0].revision

    async def snapshot(self, event: dict[str, Any]) -> None:
        if self.guarded:
            await self.recheck(event)
        else:
            await self.send(event["text"])
