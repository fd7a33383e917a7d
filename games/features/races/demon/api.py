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
from games.core.players.retry import retry_if_player_gone
from games.features.races import presence
from games.features.races.demon import log, moves, practice
from games.features.races.models import RaceStatus
from games.features.races.room import read_room
from games.features.races.serializers import RaceJson, Viewer, race_json_for
from games.rules import demon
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
    """With the race's `seed` and `draw`, and each seat's `reserve_size`, this replays the whole match.

    `packs` saves shuffling: for each round, it has each seat's pack as the seed deals it.
    """

    rounds: list[list[log.RoundEntryJson]]
    packs: list[list[list[str]]]


class StartPractice(ApiView):
    @extend_schema(
        summary="Start a first-timer's round of Racing Demon",
        description="One short round against the easy computer, always on the same deal. Its countdown has begun.",
        request=None,
        responses={201: RaceJson},
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        caller = caller_of(request)
        shared = practice.start(caller).snapshot()
        return Response(race_json_for(shared, Viewer(site_url(request), *caller.ensure_player())), status=201)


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
        room = read_room(id)
        race = room.race
        moves.require_demon(race)
        if race.status != RaceStatus.FINISHED:
            raise Forbidden(_("You can read the log once the match is over."))
        rounds = [log.entries_in(text) for text in log.read_match(race)]
        packs = [
            [list(demon.pack_for(race.seed, index + 1, seat)) for seat in range(len(room.seats))]
            for index in range(len(rounds))
        ]
        return Response(MatchLogJson(rounds=rounds, packs=packs))
