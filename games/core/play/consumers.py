"""`/ws/games/{id}`"""

import random
from itertools import islice
from typing import Any
from urllib.parse import parse_qsl

from channels.layers import get_channel_layer

from games.core.live.audience import SENDS_AT_ONCE, Audience
from games.core.live.consumers import PrivateConsumer, in_thread
from games.core.play import access
from games.core.play.serializers import game_json
from games.core.players.identity import Visitor

RECHECK_SECONDS_EACH = 0.005


class GameAudience(Audience[str, "GameConsumer"]):
    """`latest` is the text of the newest push, and `mover` is the screen that caused it, if it gave its name."""

    kind = "game"
    latest, revision, mover = "", -1, ""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.players: dict[GameConsumer, None] = {}  # the members that may move
        self.by_device: dict[str, set[GameConsumer]] = {}

    async def follow_device(self, group: str, member: "GameConsumer") -> None:
        """The audience listens for its members, so that it hears of ended access before any later snapshot."""
        self.by_device.setdefault(group, set()).add(member)
        await get_channel_layer().group_add(group, self.channel)

    async def unfollow_device(self, group: str, member: "GameConsumer") -> None:
        self.by_device[group].remove(member)
        if not self.by_device[group]:
            del self.by_device[group]
            await get_channel_layer().group_discard(group, self.channel)

    async def read(self) -> None:
        """Do nothing. Each socket reads the game itself, because that also checks its access."""

    async def on_push(self, event: dict[str, Any]) -> None:
        if event["type"] != "snapshot":  # access has changed, or pushes were lost
            affected = self.by_device.get(event.get("group", ""), self.members)
            for member in affected:
                member.rechecks += 1
                member.later(random.uniform(0, RECHECK_SECONDS_EACH * len(affected)), "recheck")
        elif event["revision"] > self.revision:
            self.latest, self.revision, self.mover = event["text"], event["revision"], event["screen"]
            # The first few players and watchers get every snapshot at once. The rest get the latest one, at a paced
            # rate.
            for member in [*islice(self.players, SENDS_AT_ONCE), *islice(self.members, SENDS_AT_ONCE)]:
                await member.show_latest()
            if len(self.members) > SENDS_AT_ONCE:
                self.changed.set()


class GameConsumer(PrivateConsumer):
    """It sends a push only if its access was checked after the last request to check it."""

    device_group = ""
    rechecks = 0  # how many times it has been told to check its access
    checked_at: int | None = None  # `rechecks` when the last successful check began
    checking_at = 0
    revision_sent = -1
    may_move = False
    guest: access.AccessJson | None = None

    def read(self, who: Visitor | None) -> dict[str, Any]:
        self.checking_at = self.rechecks
        game, access_level = access.to_read(who, self.key)
        self.may_move = access_level != "watch"
        if self.guest or access_level != "own":
            self.guest = access.access_json(game, access_level)
        return dict(game_json(game))

    async def follow_device(self, group: str) -> None:
        self.device_group = group

    async def follow_changes(self) -> None:
        self.screen = dict(parse_qsl(self.scope.get("query_string", b"").decode("latin-1"))).get("screen")
        self.audience = await self.on_close.enter_async_context(GameAudience.joined(self))
        self.audience.add(self)
        self.on_close.callback(self.audience.players.pop, self, None)
        if self.device_group:
            self.on_close.push_async_callback(self.audience.unfollow_device, self.device_group, self)
            await self.audience.follow_device(self.device_group, self)

    async def show(self, snapshot: dict[str, Any]) -> None:
        """A guest's access can change while the socket is open, so it is sent after every check."""
        await self.send_json({"type": "game", "game": snapshot, **(self.guest or {})})
        self.checked_at, self.revision_sent = self.checking_at, snapshot["revision"]
        if self.may_move:
            self.audience.players[self] = None
        await self.show_latest()

    async def show_latest(self) -> None:
        if self.checked_at == self.rechecks and self.revision_sent < self.audience.revision:
            self.revision_sent = self.audience.revision
            if self.screen != self.audience.mover:
                await self.send(self.audience.latest)

    async def revision(self) -> int:
        revision = await in_thread(
            lambda: access.to_read(self.visitor(), self.key)[0].revision, sender=self.sender
        )
        await self.show_latest()
        return revision
