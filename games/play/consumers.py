"""`/ws/games/{id}`"""

import random
from itertools import islice
from typing import Any

from games.live.audience import SENDS_AT_ONCE, Audience
from games.live.consumers import PrivateConsumer, in_thread
from games.play import access
from games.play.serializers import game_json
from games.players.identity import Visitor

RECHECK_SECONDS_EACH = 0.005


class GameAudience(Audience[str, "GameConsumer"]):
    """`latest` is the text of the newest push."""

    kind = "game"
    latest, revision = "", -1
    rechecks = 0  # how many times the sockets have been told to check their access

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.players: dict[GameConsumer, None] = {}  # the members that may move

    async def read(self) -> None:
        """Do nothing. Each socket reads the game itself, because that also checks its access."""

    async def on_push(self, event: dict[str, Any]) -> None:
        if event["type"] != "snapshot":  # a link was revoked, or pushes were lost
            self.rechecks += 1
            for member in self.members:
                member.later(random.uniform(0, RECHECK_SECONDS_EACH * len(self.members)), "recheck")
        elif event["revision"] > self.revision:
            self.latest, self.revision = event["text"], event["revision"]
            # The first few players and watchers get every snapshot at once. The rest get the latest one, at a paced
            # rate.
            for member in [*islice(self.players, SENDS_AT_ONCE), *islice(self.members, SENDS_AT_ONCE)]:
                await member.show_latest()
            if len(self.members) > SENDS_AT_ONCE:
                self.changed.set()


class GameConsumer(PrivateConsumer):
    """It sends a push only if its access was checked after the audience's last recheck."""

    checked_at: int | None = None  # the audience's `rechecks` when the last successful check began
    checking_at = 0
    revision_sent = -1
    may_move = False
    guest: access.AccessJson | None = None

    def read(self, who: Visitor | None) -> dict[str, Any]:
        self.checking_at = self.audience.rechecks
        game, access_level = access.to_read(who, self.key)
        self.may_move = access_level != "watch"
        if self.guest or access_level != "own":
            self.guest = access.access_json(game, access_level)
        return dict(game_json(game))

    async def follow_changes(self) -> None:
        self.audience = await self.on_close.enter_async_context(GameAudience.joined(self))
        self.audience.add(self)
        self.on_close.callback(self.audience.players.pop, self, None)

    async def show(self, snapshot: dict[str, Any]) -> None:
        """A guest's access can change while the socket is open, so it is sent after every check."""
        await self.send_json({"type": "game", "game": snapshot, **(self.guest or {})})
        self.checked_at, self.revision_sent = self.checking_at, snapshot["revision"]
        if self.may_move:
            self.audience.players[self] = None
        await self.show_latest()

    async def show_latest(self) -> None:
        if self.checked_at == self.audience.rechecks and self.revision_sent < self.audience.revision:
            self.revision_sent = self.audience.revision
            await self.send(self.audience.latest)

    async def revision(self) -> int:
        revision = await in_thread(lambda: access.to_read(self.visitor(), self.key)[0].revision)
        await self.show_latest()
        return revision
