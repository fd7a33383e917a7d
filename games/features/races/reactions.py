"""The few fixed things that players and spectators can say. They are pushed, and never stored."""

from typing import Literal, TypedDict, get_args

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import caller_of
from games.features.races.presence import viewer_of
from games.features.races.room import read_room
from games.features.races.serializers import Viewer, own_seat
from games.web.api.fields import RequestBody, StrictChoice
from games.web.api.views import ApiView
from games.web.broadcast import push
from games.web.limits import rates

Reaction = Literal["good_luck", "well_played", "wow", "oops", "so_close", "good_game"]


class ReactionJson(TypedDict):
    """`seat` is the id of the sender's seat, or null for a spectator."""

    reaction: Reaction
    seat: str | None


class NewReaction(RequestBody):
    reaction = StrictChoice(get_args(Reaction))


def react(race_id: str, viewer: Viewer, address: str, reaction: Reaction) -> ReactionJson:
    room = read_room(race_id)
    index = own_seat(room.snapshot(), viewer)
    seat = None if index is None else room.seats[index].public_id
    rates.REACTIONS.count_use(seat or f"{race_id} {viewer.player_id or address}")
    if not seat:  # anyone can be a spectator, or many of them
        rates.SPECTATORS_REACTIONS.count_use(race_id)
    sent = ReactionJson(reaction=reaction, seat=seat)
    push.send("race", race_id, {"type": "reaction", **sent})
    return sent


class Reactions(ApiView):
    @extend_schema(
        summary="Send a reaction to everyone at a race", request=NewReaction, responses=ReactionJson
    )
    def post(self, request: Request, id: str) -> Response:
        reaction, caller = NewReaction.read(request.data)["reaction"], caller_of(request)
        return Response(react(id, viewer_of(id, caller.visitor, ""), caller.requester.address, reaction))
