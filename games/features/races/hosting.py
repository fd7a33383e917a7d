"""What the host sets in the lobby: the terms, the computers and the handicaps."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from django.utils.translation import gettext as _

from games.core.players.identity import Caller, Visitor
from games.features.races.errors import RaceFull
from games.features.races.lobby import require_host, seat_with_id
from games.features.races.models import Seat
from games.features.races.room import Room, locked
from games.features.races.serializers import suggestion_json
from games.web.errors import Invalid, NotFound
from games.web.limits import rates

DEAL_TERMS = {"draw", "difficulty"}  # a change to one of these needs a new deal

# Deals and computers' games come from a worker, so they are made without the race's lock. If the lobby has changed
# meanwhile, they are made again.


def add_computer(race_id: str, caller: Caller, strength: str) -> Room:
    made, made_for = None, ""
    while True:
        with locked(race_id) as room:
            require_host(room, caller.visitor, _("Only the host can add a computer."))
            if len(room.seats) >= room.kind.most_seats:
                raise RaceFull
            if made and made_for == room.race.seed:
                room.add(made)
                return room
        rates.count_new_game(*caller.requester)
        made = room.kind.computer_seat(room.race, strength, caller.requester, twin=str(room.race.revision))
        made_for = room.race.seed


def set_terms(race_id: str, caller: Caller, terms: Mapping[str, Any]) -> Room:
    seed, games, made_for = "", list[Seat](), None
    while True:
        with locked(race_id) as room:
            require_host(room, caller.visitor, _("Only the host can change the options."))
            room.kind.check_terms(terms)
            race, computers = room.race, [seat for seat in room.seats if seat.strength]
            redeals = any(getattr(race, name) != terms[name] for name in DEAL_TERMS & terms.keys())
            if redeals and room.has_recording:
                raise Invalid(
                    _("A recording is raced on its own deal, so its draw and difficulty cannot change.")
                )
            if not redeals or made_for == (race.seed, computers):
                if redeals:
                    race.seed, race.winnable = seed, True
                    for seat, made in zip(computers, games, strict=True):
                        seat.script, seat.line, seat.line_ms = made.script, made.line, made.line_ms
                        seat.stand_in = made.stand_in
                        room.save(seat)
                for name, value in terms.items():
                    setattr(race, name, value)
                room.changed = True
                return room
        rates.count_new_game(*caller.requester)
        wanted, made_for = copy(race), (race.seed, computers)
        wanted.draw, wanted.difficulty = (
            terms.get("draw", race.draw),
            terms.get("difficulty", race.difficulty),
        )
        seed = wanted.seed = room.kind.fresh_seed(wanted.draw, wanted.difficulty, caller.requester)
        games = [
            room.kind.computer_seat(wanted, seat.strength, caller.requester, seat.public_id)
            for seat in computers
        ]


def set_handicap(race_id: str, who: Visitor | None, seat_id: str, handicap: Mapping[str, int]) -> Room:
    with locked(race_id) as room:
        require_host(room, who, _("Only the host can set a handicap."))
        room.kind.check_terms(handicap)
        if room.has_recording:
            raise Invalid(
                _("A race against a friend’s recording decides a challenge, so it has no head starts.")
            )
        seat = seat_with_id(room, seat_id)
        for name, value in handicap.items():
            setattr(seat, name, value)
            room.save(seat)
            room.race.suggestion = None  # the host has made their own choice
    return room


def take_suggestion(race_id: str, caller: Caller) -> Room:
    with locked(race_id) as room:
        require_host(room, caller.visitor, _("Only the host can set a handicap."))
    if not (suggestion := suggestion_json(room.race, room.seats)):
        raise NotFound(_("This race has no suggestion."))
    if suggestion["difficulty"]:
        set_terms(race_id, caller, {"difficulty": suggestion["difficulty"].value})
    with locked(race_id) as room:
        require_host(room, caller.visitor, _("Only the host can set a handicap."))
        for seat in room.seats:
            if seat.public_id in suggestion["handicaps"]:
                setattr(seat, room.kind.handicap, suggestion["handicaps"][seat.public_id])
                room.save(seat)
        room.race.suggestion, room.changed = None, True
    return room
