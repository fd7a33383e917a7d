"""Playing Racing Demon, and reading a finished match."""

from typing import TypedDict

import msgspec
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play.api.games import LARGEST_NUMBER, MOST_MOVES, EntryField
from games.core.players.identity import caller_of
from games.features.races import presence
from games.features.races.demon import log, moves
from games.features.races.models import RaceStatus
from games.features.races.room import read_room
from games.features.races.serializers import RaceJson, Viewer
from games.rules.demon import ROUND_COUNTS, SEAT_COUNTS
from games.web.api.addresses import site_url
from games.web.api.fields import RequestBody, StrictInteger, StrictList
from games.web.api.views import ApiView
from games.web.errors import Forbidden


class RoundMoves(RequestBody):
    round = StrictInteger(min_value=ROUND_COUNTS[0], max_value=LARGEST_NUMBER)
    version = StrictInteger(min_value=0, max_value=LARGEST_NUMBER, help_text="Of your own table")
    moves = StrictList(child=EntryField(), min_length=1, max_length=MOST_MOVES)
    seat = StrictInteger(
        min_value=0,
        max_value=SEAT_COUNTS[-1] - 1,
        required=False,
        help_text="Needed only if a merge has given you two seats. If left out, it is the race's `seat`.",
    )


class MatchLogJson(TypedDict):
    """With the race's `seed` and `draw`, and each seat's `reserve_size`, this replays the whole match."""

    rounds: list[list[log.RoundEntryJson]]


class MakeRoundMoves(ApiView):
    work = "moves"

    @extend_schema(
        summary="Make moves in Racing Demon",
        description="Resending is safe, and an illegal move drops them all. If a rival's card took a move's place, "
        "the answer is 409 `too_late`: the moves before `error.index` are kept, and `error.seat` got there first. "
        "Moves after the end of their round are dropped, and if none is left the answer is 409 `round_over`.",
        request=RoundMoves,
        responses=RaceJson,
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        caller, sent = caller_of(request), moves.Sent(**RoundMoves.read(request.data))
        who = caller.visitor
        viewer = Viewer(site_url(request), who.player_id, who.device_id) if who else Viewer(site_url(request))
        race, by_token = moves.make_moves(id, viewer, sent), caller.session.by_token
        if any(seat["you"] and not seat["online"] and (seat["bot"] or by_token) for seat in race["seats"]):
            presence.visit(id, who, by_token)  # a program needs no socket to be online
        # DRF's renderer would add a twentieth to the cost of a move.
        return HttpResponse(msgspec.json.encode(race), content_type="application/json")


class MatchLog(ApiView):
    @extend_schema(summary="Read every move of a finished match of Racing Demon", responses=MatchLogJson)
    def get(self, request: Request, id: str) -> Response:
        race = read_room(id).race
        moves.require_demon(race)
        if race.status != RaceStatus.FINISHED:
            raise Forbidden(_("You can read the log once the match is over."))
        return Response(MatchLogJson(rounds=[log.entries_in(text) for text in log.read_match(race)]))
