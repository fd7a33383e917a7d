"""A person's moves: whose seat they are for, which of them stand, and what the sender is told."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.play.errors import GameOver, GameTooLong, IllegalMoveInRequest
from games.core.play.saving import RevisionConflict
from games.core.store.log import LONGEST_LOG
from games.core.store.models import Status
from games.features.races.demon import log, saving
from games.features.races.demon.errors import RoundOver, StaleRace, TooLate
from games.features.races.demon.live import LiveRound
from games.features.races.errors import RaceNotStarted
from games.features.races.models import Race, RaceKind
from games.features.races.room import locked
from games.features.races.serializers import RaceJson, Snapshot, Viewer, own_seat, race_json_for, seats_held
from games.rules import demon
from games.rules.errors import IllegalMove, gettext_noop
from games.rules.history import REDO, UNDO
from games.rules.moves import Move, moving_cards
from games.web.errors import Forbidden, Invalid


class Sent(NamedTuple):
    round: int
    version: int
    moves: list[Move]
    seat: int | None = None


def require_demon(race: Race) -> None:
    if race.kind != RaceKind.DEMON:
        raise Invalid(_("This is only for Racing Demon. In this race, each player has a game of their own."))


def make_moves(race_id: str, viewer: Viewer, sent: Sent) -> RaceJson:
    while True:
        try:
            return _attempt(race_id, viewer, sent, timezone.now())
        except RevisionConflict:
            pass  # a rival moved meanwhile


def _attempt(race_id: str, viewer: Viewer, sent: Sent, now: datetime) -> RaceJson:
    race = saving.read_race(race_id, now)
    require_demon(race)
    if not race.round:
        raise RaceNotStarted
    live = LiveRound.of(race)
    seated = saving.seating(race, live)
    seat = _seat_of(viewer, seated, sent.seat)
    if live.ended_at or (sent.round, sent.version) != (live.number, live.versions[seat]):
        return _answer_outdated(race_id, viewer, seat, sent)
    if seated["race"]["seats"][seat]["status"] == Status.RESIGNED:
        raise GameOver(_("You have left this match."))
    if live.moves_by(seat) + len(sent.moves) > LONGEST_LOG // len(live.versions):
        raise GameTooLong(_("A match can have at most 100,000 moves, and you have used your share."))
    late = _play(live, seat, sent.moves, now)
    live.heard_at = now
    shared = saving.view(race, live, seated, now) if late == 0 else saving.save(race, live, now)
    answer = race_json_for(shared, viewer)
    if late is not None:
        [card] = moving_cards(live.state.tables[seat], sent.moves[late])
        raise TooLate(answer, index=late, seat=live.played_by[card])
    return answer


def _seat_of(viewer: Viewer, seated: Snapshot, wanted: int | None) -> int:
    seat = own_seat(seated, viewer) if wanted is None else wanted
    if seat is None:
        raise Forbidden(_("You have no seat in this race."))
    if not any(seats_held(seated, viewer)[seat : seat + 1]):
        raise Forbidden(_("That is not your seat."))
    return seat


def _play(live: LiveRound, seat: int, moves: list[Move], now: datetime) -> int | None:
    """Play up to the end of the round, or to a move that is too late. Return that move's index.

    A refused request changes nothing, so it must tell nothing of the face-down cards that it would have turned up.
    It is refused at its first guess at one of them, even if that guess was right.
    """
    face_down, guess = set(live.state.tables[seat].reserve[:-1]), None
    for index, move in enumerate(moves):
        if move in (UNDO, REDO):
            raise guess or IllegalMoveInRequest(gettext_noop("There is no undo in Racing Demon."), index)
        if not guess and face_down & set(demon.cards_involved(live.state.tables[seat], move)):
            guess = IllegalMoveInRequest(gettext_noop("That move needs a card that was face down."), index)
        try:
            live.play(seat, move, now)
        except IllegalMove as reason:
            if demon.place_was_taken(live.state, seat, move):
                return index
            raise guess or IllegalMoveInRequest(str(reason), index) from None
        if live.state.out is not None:
            break
    return None


def _answer_outdated(race_id: str, viewer: Viewer, seat: int, sent: Sent) -> RaceJson:
    """A resend gets the race, and anything else is refused."""
    with locked(race_id) as room:
        live = LiveRound.of(room.race)
        text = log.read_round(room.race, live, sent.round)
    answer = race_json_for(room.snapshot(), viewer)
    made = log.moves_of(seat, text)[sent.version :][: len(sent.moves)]
    over = sent.round < live.number or (sent.round == live.number and live.ended_at is not None)
    # The first time that it was sent, the round's end may have dropped its last moves.
    if made and made == (sent.moves[: len(made)] if over else sent.moves):
        return answer
    raise RoundOver(answer) if over else StaleRace(answer)
