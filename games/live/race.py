"""`/ws/races/{id}`"""

from contextlib import suppress
from io import BytesIO
from typing import Any, cast

from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError

from games.live.feed import Feed, in_thread
from games.play.api.races import viewer_of
from games.players.identity import Visitor
from games.races.room import look_at
from games.races.services import mark_presence
from games.races.view import TIME_TO_RELOAD, Snapshot, Viewer, personal
from games.web.address import site_url
from games.web.errors import Refusal


class RaceFeed(Feed):
    """Anyone with the id may follow a race. A seat is online while one of its sockets is open."""

    kind = "race"
    recheck_seconds = 20.0
    viewer = Viewer("")
    seated = False
    shown: dict[str, Any] = {}

    def read(self, who: Visitor | None) -> dict[str, Any]:
        self.viewer = viewer_of(self.key, who, self.viewer.site_url or self._site_url())
        return dict(personal(look_at(self.key).snapshot(), self.viewer))

    async def snapshot(self, event: dict[str, Any]) -> None:
        await self.show(dict(personal(cast(Snapshot, event), self.viewer)))

    async def show(self, snapshot: dict[str, Any]) -> None:
        """Skips what the viewer already has, which also covers what is older."""
        comparable = {**snapshot, "now": None}
        if snapshot["revision"] < self.shown.get("revision", 0) or comparable == self.shown:
            return
        self.shown = comparable
        await super().show(snapshot)
        own = [seat for seat in snapshot["seats"] if seat["you"]]
        self.seated = bool(own)
        if not all(seat["online"] for seat in own):  # newly here, or another of the seat's sockets has closed
            await in_thread(mark_presence, self.key, self.viewer, True)
        host_is_away = any(seat["host"] and not seat["online"] for seat in snapshot["seats"])
        if own and host_is_away and snapshot["status"] == "waiting" and not snapshot["can_remove"]:
            self.later(TIME_TO_RELOAD.total_seconds(), "recheck")  # by then the host is back, or has left

    async def periodic(self, event: object) -> None:
        """Presence runs out by the clock, with no change to push, so look again."""
        if self.seated:
            await in_thread(mark_presence, self.key, self.viewer, True)
        await self.recheck(event)
        self.later(self.recheck_seconds, "periodic")

    async def farewell(self) -> None:
        if self.seated:
            with suppress(Refusal, DatabaseError):
                await in_thread(mark_presence, self.key, self.viewer, False)

    def _site_url(self) -> str:
        scheme = "https" if self.scope.get("scheme") == "wss" else "http"
        return site_url(ASGIRequest({**self.scope, "method": "GET", "scheme": scheme}, BytesIO()))
