"""`/ws/races/{id}`"""

from contextlib import suppress
from io import BytesIO
from typing import Any, cast

from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.utils import timezone

from games.live.audience import Audience
from games.live.feed import Feed, in_thread
from games.play.api.races import viewer_of
from games.players.identity import Visitor
from games.races.room import look_at
from games.races.services import mark_presence
from games.races.view import TIME_TO_RELOAD, Snapshot, personal, seats_held
from games.web.address import site_url
from games.web.errors import Refusal

PRESENCE_SECONDS = 20.0


class RaceAudience(Audience[Snapshot, "RaceFeed"]):
    kind = "race"
    reread_seconds = PRESENCE_SECONDS
    revision = -1

    async def read(self) -> None:
        self._keep(await in_thread(lambda: look_at(self.key).snapshot()))

    async def on_push(self, event: dict[str, Any]) -> None:
        """Racers get each snapshot at once. Spectators get the latest in their turn."""
        if event["type"] == "snapshot":
            self._keep(cast(Snapshot, event))
            self.news.set()
            for member in [member for member in self.members if member.seated]:
                await member.show_latest()
        else:  # a link was revoked, or pushes were lost
            await super().on_push(event)
            for member in self.members:
                if member.viewer.lent_games:
                    member.later(0, "recheck")

    def _keep(self, snapshot: Snapshot) -> None:
        if snapshot["race"]["revision"] >= self.revision:
            self.latest, self.revision = snapshot, snapshot["race"]["revision"]


class RaceFeed(Feed):
    """Anyone with the id may follow a race. A seat is online while one of its sockets is open."""

    seated = False
    shown: object = None

    async def start(self, who: Visitor | None) -> None:
        self.viewer = await in_thread(lambda: viewer_of(self.key, who, self._site_url()))
        self.audience = await self.on_close.enter_async_context(RaceAudience.joined(self))
        self.on_close.push_async_callback(self._go_offline)
        await self.accept()
        self.audience.add(self)
        await self.show_latest()

    async def revision(self) -> int:
        await self.audience.refresh()
        await self.show_latest()
        return self.audience.revision

    async def recheck(self, event: object) -> None:
        self.viewer = await in_thread(lambda: viewer_of(self.key, self.visitor(), self.viewer.site_url))
        await self.revision()

    async def show_latest(self) -> None:
        race = personal(self.audience.latest, self.viewer)
        if (comparable := {**race, "now": None}) == self.shown:
            return
        self.shown = comparable
        await self.send_json({"type": "race", "race": {**race, "now": timezone.now().isoformat()}})
        own = [seat for seat in race["seats"] if seat["you"]]
        if own and not self.seated:
            self.later(PRESENCE_SECONDS, "stay_online", repeat=True)
        self.seated = bool(own)
        if not all(
            seat["online"] for seat in own
        ):  # newly here, or the seat's socket on another process closed
            self.later(0, "go_online")
        host_is_away = any(seat["host"] and not seat["online"] for seat in race["seats"])
        if own and host_is_away and race["status"] == "waiting" and not race["can_remove"]:
            self.later(TIME_TO_RELOAD.total_seconds(), "look_for_host")

    async def go_online(self, event: object) -> None:
        await in_thread(mark_presence, self.key, self.viewer, True)

    async def stay_online(self, event: object) -> None:
        if self.seated:
            await self.recheck(event)
            await self.go_online(event)

    async def look_for_host(self, event: object) -> None:
        """By now the host is back, or has left."""
        await self.audience.on_push({"type": "recheck"})

    async def _go_offline(self) -> None:
        self.audience.members.pop(self, None)
        own = seats_held(self.audience.latest, self.viewer)
        others = (
            seats_held(self.audience.latest, each.viewer) for each in self.audience.members if each.seated
        )
        if any(own) and own not in others:
            with suppress(Refusal, DatabaseError):
                await in_thread(mark_presence, self.key, self.viewer, False)

    def _site_url(self) -> str:
        scheme = "https" if self.scope.get("scheme") == "wss" else "http"
        return site_url(ASGIRequest({**self.scope, "method": "GET", "scheme": scheme}, BytesIO()))
