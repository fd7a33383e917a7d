"""The others' tables, for a player who has finished.

Someone could take a second seat, resign it, and read the reserve off a rival's table. So a table is shown only if
each reserve card on it has been seen by the watcher, or by everyone who is still playing. Hiding just those cards
would not do: their neighbours in a column, or the foundations, would give them away.
"""

from typing import TypedDict

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play.serializers import TableJson, table_json
from games.core.players.identity import visitor
from games.core.store.models import Game, Status
from games.features.races import recordings
from games.features.races.models import MS, RaceStatus
from games.features.races.presence import viewer_of
from games.features.races.room import read_room
from games.features.races.serializers import Viewer, seats_held
from games.rules.deal import lay_out
from games.rules.table import Table
from games.web.api.views import ApiView
from games.web.errors import Forbidden


class SeatTableJson(TypedDict):
    """`table` is null while it would show a reserve card that could spoil the race."""

    seat: str
    table: TableJson | None


class TablesJson(TypedDict):
    """`seen` is the deck, with null for each reserve card that the caller may not know yet."""

    seen: list[str | None]
    tables: list[SeatTableJson]


def tables_for(race_id: str, viewer: Viewer) -> TablesJson:
    # Read before the seats, so that no table is further on than its seat says.
    texts = dict(Game.objects.filter(seat__race=race_id).values_list("id", "table"))
    room = read_room(race_id)
    race, held = room.race, seats_held(room.snapshot(), viewer)
    own = [seat for seat, yours in zip(room.seats, held, strict=True) if yours]
    done = own and all(seat.game_id and seat.status != Status.PLAYING for seat in own)
    if not (done and race.status == RaceStatus.RUNNING and race.starts_at):
        raise Forbidden(
            _("Only a player who has finished can watch the tables, and only while the race runs.")
        )
    playing = [seat.least_reserve for seat in room.people if seat.status == Status.PLAYING]
    least = min(*(seat.least_reserve for seat in own), max(playing, default=0))
    _seed, deck = race.deal()
    tables = []
    for seat in room.seats:
        if seat in own:
            continue
        if seat.game_id in texts:
            table = Table.from_text(texts[seat.game_id])
        elif seat.line_ms or seat.strength:
            ms = (room.now - race.starts_at) // MS - seat.wait_ms(room.seats)
            table = recordings.table_at(seat, lay_out(deck, race.draw), ms)
        else:  # its player has been deleted
            continue
        shown = table_json(table) if len(table.reserve) >= least else None
        tables.append(SeatTableJson(seat=seat.public_id, table=shown))
    face_down = max(0, least - 1)
    return TablesJson(seen=[*[None] * face_down, *deck[face_down:]], tables=tables)


class Tables(ApiView):
    @extend_schema(summary="Watch the others' tables, once you have finished", responses=TablesJson)
    def get(self, request: Request, id: str) -> Response:
        return Response(tables_for(id, viewer_of(id, visitor(request), "")))
