"""`/ws/races/{id}`"""

from collections import deque
from contextlib import nullcontext, suppress
from io import BytesIO
from typing import Any, cast

from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.http import QueryDict
from django.utils import timezone, translation

from games.core.live.audience import Audience
from games.core.live.consumers import SnapshotConsumer, in_thread
from games.core.players.identity import Visitor
from games.features.races.models import RaceStatus
from games.features.races.presence import mark_presence, renew_presence, viewer_of
from games.features.races.room import read_room
from games.features.races.serializers import TIME_TO_RELOAD, Snapshot, race_json_for, seats_held
from games.web.api.addresses import site_url
from games.web.errors import ApiError

PRESENCE_SECONDS = 20.0
REACTIONS_KEPT = 8  # for spectators, whose pushes are paced


class RaceAudience(Audience[Snapshot, "RaceConsumer"]):
    kind = "race"
    reread_seconds = PRESENCE_SECONDS
    revision = -1

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.reactions: deque[tuple[int, dict[str, Any]]] = deque(
            maxlen=REACTIONS_KEPT
        )  # each with its number
        self.reaction_count = 0

    async def read(self) -> None:
        self._keep(await in_thread(lambda: read_room(self.key).snapshot()))

    async def on_push(self, event: dict[str, Any]) -> None:
        """Racers get each snapshot at once. Spectators get the latest one, at a paced rate."""
        if event["type"] == "snapshot":
            self._keep(cast(Snapshot, event))
            self.count_as_read()
            await self._show_change()
        elif event["type"] == "reaction":
            self.reaction_count += 1
            self.reactions.append((self.reaction_count, event))
            await self._show_change()
        else:  # a link was revoked, or pushes were lost
            await super().on_push(event)
            for member in self.members:
                if member.viewer.playable_by_link:
                    member.later(0, "recheck")

    async def _show_change(self) -> None:
        seated = [member for member in self.members if member.seated]
        if len(seated) < len(self.members):
            self.changed.set()
        for member in seated:
            await member.show_latest()

    def _keep(self, snapshot: Snapshot) -> None:
        if snapshot["race"]["revision"] >= self.revision:
            self.latest, self.revision = snapshot, snapshot["race"]["revision"]


class RaceConsumer(SnapshotConsumer):
    """Anyone with the id may follow a race. A seat is online while one of its sockets is open."""

    seated = False
    shown: object = None

    async def start(self, who: Visitor | None) -> None:
        self.viewer = await in_thread(lambda: viewer_of(self.key, who, self._site_url()), sender=self.sender)
        self.audience = await self.on_close.enter_async_context(RaceAudience.joined(self))
        self.on_close.push_async_callback(self._go_offline)
        # A program that does not ask for reactions may take every push for a race.
        self.wants_reactions = QueryDict(self.scope.get("query_string", b"")).get("reactions") == "true"
        self.reactions_shown = self.audience.reaction_count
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
        await self._show_race()
        shown, self.reactions_shown = self.reactions_shown, self.audience.reaction_count
        if self.wants_reactions:
            for reaction in [event for number, event in self.audience.reactions if number > shown]:
                await self.send_json(reaction)

    async def _show_race(self) -> None:
        # This may run in the audience's task. Changing language is slow, and only a nameless seat needs it.
        nameless = not all(seat["name"] for seat in self.audience.latest["race"]["seats"])
        with translation.override(self.language) if nameless else nullcontext():
            race = race_json_for(self.audience.latest, self.viewer)
        if (comparable := {**race, "now": None}) == self.shown:
            return
        self.shown = comparable
        await self.send_json({"type": "race", "race": {**race, "now": timezone.now().isoformat()}})
        own = [seat for seat in race["seats"] if seat["you"]]
        just_seated, self.seated = bool(own) and not self.seated, bool(own)
        if just_seated:
            self.later(PRESENCE_SECONDS, "stay_online", repeat=True)
        # The viewer's seat shows as offline if this socket is new, or if their socket on another process closed.
        if not all(seat["online"] for seat in own):
            self.later(0, "go_online")
        elif just_seated:  # quick match keeps it online for only a few seconds
            self.later(0, "renew")
        host_is_away = any(seat["host"] and not seat["online"] for seat in race["seats"])
        if own and host_is_away and race["status"] == RaceStatus.WAITING and not race["can_remove"]:
            self.later(TIME_TO_RELOAD.total_seconds(), "look_for_host")

    async def go_online(self, event: object) -> None:
        await in_thread(mark_presence, self.key, self.viewer, True)

    async def stay_online(self, event: object) -> None:
        if self.seated:
            await self.recheck(event)
            await self.renew(event)

    async def renew(self, event: object) -> None:
        await in_thread(renew_presence, self.key, self.viewer)

    async def look_for_host(self, event: object) -> None:
        """The host has had time to reconnect. Read the race again, to see whether they now count as gone."""
        await self.audience.on_push({"type": "recheck"})

    async def _go_offline(self) -> None:
        self.audience.members.pop(self, None)
        own = seats_held(self.audience.latest, self.viewer)
        others = (
            seats_held(self.audience.latest, each.viewer) for each in self.audience.members if each.seated
        )
        if any(own) and own not in others:
            with suppress(ApiError, DatabaseError):
                await in_thread(mark_presence, self.key, self.viewer, False)

    def _site_url(self) -> str:
        scheme = "https" if self.scope.get("scheme") == "wss" else "http"
        return site_url(ASGIRequest({**self.scope, "method": "GET", "scheme": scheme}, BytesIO()))
