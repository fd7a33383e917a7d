"""`/ws/games/{id}`"""

import random
from itertools import islice
from typing import Any

from games.live.audience import SENDS_AT_ONCE, Audience
from games.live.feed import PrivateFeed, in_thread
from games.play import access
from games.players.identity import Visitor
from games.store.view import game_view

RECHECK_SECONDS_EACH = 0.005


class GameAudience(Audience[str, "GameFeed"]):
    """`latest` is the text of the last push."""

    kind = "game"
    latest = ""
    rechecks = 0

    async def read(self) -> None:
        """Each socket reads for itself, since that also checks its access."""

    async def on_push(self, event: dict[str, Any]) -> None:
        """The first few sockets get every snapshot. The rest get the latest in their turn."""
        if event["type"] == "snapshot":
            self.latest = event["text"]
            for member in list(islice(self.members, SENDS_AT_ONCE)):
                await member.show_latest()
            if len(self.members) > SENDS_AT_ONCE:
                self.news.set()
        else:  # a link was revoked, or pushes were lost
            self.rechecks += 1
            for member in self.members:
                member.admitted = False
                member.later(random.uniform(0, RECHECK_SECONDS_EACH * len(self.members)), "recheck")


class GameFeed(PrivateFeed):
    admitted = False  # it gets no push while its access is being checked
    shown = ""
    guest: access.AccessView | None = None

    def read(self, who: Visitor | None) -> dict[str, Any]:
        game, right = access.to_read(who, self.key)
        if self.guest or right != "own":
            self.guest = access.access_view(game, right)
        return dict(game_view(game))

    async def follow_changes(self) -> None:
        self.audience = await self.on_close.enter_async_context(GameAudience.joined(self))
        self.audience.add(self)
        self._begin_check()

    async def recheck(self, event: object) -> None:
        self._begin_check()
        await super().recheck(event)

    def _begin_check(self) -> None:
        self.admitted, self.shown, self.checked = False, self.audience.latest, self.audience.rechecks

    async def show(self, snapshot: dict[str, Any]) -> None:
        """What a guest may do can change while the socket is open, so they are told whenever it is checked."""
        await self.send_json({"type": "game", "game": snapshot, **(self.guest or {})})
        self.admitted = self.checked == self.audience.rechecks  # or else a link was revoked during the read
        await self.show_latest()

    async def show_latest(self) -> None:
        if self.admitted and self.shown is not self.audience.latest:
            self.shown = self.audience.latest
            await self.send(self.shown)

    async def revision(self) -> int:
        revision = await in_thread(lambda: access.to_read(self.visitor(), self.key)[0].revision)
        await self.show_latest()
        return revision
