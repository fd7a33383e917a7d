"""`/ws/clubs/{id}/{date}`"""

import json

from games.core.live.audience import Audience
from games.core.live.consumers import PrivateConsumer, in_thread
from games.core.players.identity import Visitor
from games.features.clubs.models import Club
from games.features.clubs.serializers import Reading
from games.features.clubs.services import membership
from games.features.daily.services import begun_date
from games.web.broadcast import push
from games.web.errors import NotFound

DEBOUNCE_SECONDS = 0.5
# A date closes, and a race fills or starts, without a push to the club.
REREAD_SECONDS, REREAD_SECONDS_IN_A_RACE = 60.0, 2.0


class ClubAudience(Audience[Reading, "ClubConsumer"]):
    """The viewers of one club on one date."""

    kind = "club"
    reread_seconds = REREAD_SECONDS_IN_A_RACE  # the first wait begins before the first read

    def followed_group(self) -> str:
        return push.group(self.kind, self.key.partition(".")[0])

    async def read(self) -> None:
        self.latest = await in_thread(self._read)
        self.reread_seconds = REREAD_SECONDS_IN_A_RACE if self.latest.race else REREAD_SECONDS

    def _read(self) -> Reading:
        club_id, _, day = self.key.partition(".")
        if not (club := Club.objects.filter(pk=club_id).first()):
            raise NotFound
        return Reading.of(club, begun_date(day))

    def seconds_before_reading(self) -> float:
        return DEBOUNCE_SECONDS


class ClubConsumer(PrivateConsumer):
    """It checks its own access when its device's may have changed, and against each shared reading."""

    member_id = ""
    shown = 0  # the hash of the last message
    audience: ClubAudience | None = None

    def read(self, who: Visitor | None) -> dict[str, str]:
        return {"member": membership(who.player_id if who else None, self.key.partition(".")[0]).pk}

    async def follow_changes(self) -> None:
        """A stranger is refused before the club is read."""
        self.key = f"{self.key}.{self.scope['url_route']['kwargs']['day']}"
        await self._read()
        self.audience = await self.on_close.enter_async_context(ClubAudience.joined(self))

    async def show(self, snapshot: dict[str, str]) -> None:
        assert self.audience
        self.member_id = snapshot["member"]
        if not self._is_member():
            await self.audience.refresh(unless_newer_than=0)  # the reading is from before they joined
        self.audience.add(self)
        await self.show_latest()

    async def show_latest(self) -> None:
        assert self.audience
        if not self._is_member():  # removed, or merged into another member
            self.later(0, "recheck")
            return
        message = json.dumps({"type": "club", "page": self.audience.latest.json(self.member_id)})
        if hash(message) != self.shown:
            self.shown = hash(message)
            await self.send(message)

    def _is_member(self) -> bool:
        return bool(self.audience and any(each.id == self.member_id for each in self.audience.latest.people))
