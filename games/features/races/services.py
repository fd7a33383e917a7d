"""What players do in a race's lobby, and after it."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.core.play import shown
from games.core.play.secrecy import refuse_spoiler
from games.core.play.starting import player_for_new_deal
from games.core.players import services as players
from games.core.players.identity import Caller, Visitor
from games.core.players.models import Player
from games.core.solving.graded_deals import graded_seed
from games.core.solving.ready_deals import winnable_seed
from games.core.store.models import Game
from games.features.links import services as links
from games.features.races import recordings
from games.features.races.errors import RaceFull, RaceNotStarted, RaceStarted
from games.features.races.models import PRESENCE, Race, RaceStatus, Seat
from games.features.races.room import Room, locked, read_room
from games.features.races.serializers import Viewer, host_has_left, host_of
from games.web.errors import Forbidden, Invalid, NotFound
from games.web.limits import rates
from games.web.limits.rates import Requester

SEATS = 8
DEFAULT_TIME_LIMIT = 900
MOST_RECENT = 5
COUNTDOWN = timedelta(seconds=4)


def create(
    caller: Caller,
    draw: int,
    time_limit: int,
    computer: str | None,
    circle: str = "",
    difficulty: str = "",
) -> Race:
    who = player_for_new_deal(caller)
    seed = _fresh_seed(draw, difficulty, caller.requester)
    race = Race(seed=seed, draw=draw, difficulty=difficulty, time_limit=time_limit, circle=circle)
    rivals = [recordings.of_computer(race.seed, draw, computer, caller.requester)] if computer else []
    return _save_new(race, [_seat_for(who), *rivals])


def _fresh_seed(draw: int, difficulty: str, requester: Requester) -> str:
    return graded_seed(draw, difficulty, requester) if difficulty else winnable_seed(draw)


def create_against(caller: Caller, token: str, time_limit: int) -> Race:
    """A race against the recording of a challenge link's game."""
    game = _recorded_game(caller.visitor, token)
    who = player_for_new_deal(caller)
    race = Race(
        seed=Race.seed_column(game),
        draw=game.draw,
        winnable=game.known_winnable,
        difficulty=game.difficulty,
        time_limit=time_limit,
    )
    return _save_new(race, [_seat_for(who), recordings.of_friend(game)])


def why_no_race_against(game: Game) -> str | None:
    if not game.rule_set.is_classic:
        return _("Races are played under the classic rules. Accept the challenge to play this deal.")
    if shown.contests_shown_by(game):  # a race shows its deal to whoever joins or watches it
        return _("This daily deal is still being played. It can be raced once its board has closed.")
    return None


def _recorded_game(who: Visitor | None, token: str) -> Game:
    link = links.find(token)
    if link.kind != "challenge" or not link.game:
        raise Invalid(_("challenge: That is not a challenge link."))
    if reason := why_no_race_against(link.game):
        raise Forbidden(reason)
    if who:
        refuse_spoiler(who.player_id, link.game)
    return link.game


def viewer_of(race_id: str, who: Visitor | None, url: str) -> Viewer:
    if not who:
        return Viewer(url)
    shared_games = links.playable_by_link(who.player_id).filter(race=race_id).values_list("id", flat=True)
    return Viewer(url, who.player_id, who.device_id, tuple(shared_games))


def _seat_for(who: Visitor) -> Seat:
    return Seat(player_id=who.player_id, device=who.device_id)


@transaction.atomic
def _save_new(race: Race, seats: list[Seat]) -> Race:
    race.save()
    for seat in seats:
        seat.race = race
        seat.save()
    return race


@transaction.atomic
def join(race_id: str, who: Visitor) -> Room:
    [player] = players.lock(who.player_id)  # a merge or a deletion then finds this seat, or is already over
    if player.deleting:
        raise players.PlayerGone
    with locked(race_id) as room:
        if not room.seats_of(who.player_id):
            if room.race.status != RaceStatus.WAITING:
                raise RaceStarted(_("This race has already started. You can still watch."))
            if len(room.seats) >= SEATS:
                raise RaceFull
            room.add(_seat_for(who))
        _mark_arrived(room, room.seats_of(who.player_id))
    return room


def visit(race_id: str, who: Visitor | None, by_token: bool) -> Room:
    """Read a race. That claims a seat that a rematch reserved, and keeps a program online without a socket."""
    room = read_room(race_id)
    seats = room.seats_of(who.player_id) if who else []
    polling = [seat for seat in seats if by_token or (seat.player and seat.player.bot)]
    if (
        who
        and room.race.status != RaceStatus.FINISHED
        and any(seat.presence_is_ending(room.now) for seat in polling)
    ):
        return mark_presence(race_id, Viewer("", who.player_id), True)
    if who and any(seat.awaited for seat in seats):
        with locked(race_id) as room:
            _mark_arrived(room, room.seats_of(who.player_id))
    return room


def _mark_arrived(room: Room, seats: list[Seat]) -> None:
    for seat in seats:
        if seat.awaited:
            seat.awaited, seat.joined_at = False, room.now
            room.save(seat)


def leave(race_id: str, who: Visitor | None) -> Room:
    with locked(race_id) as room:
        seats = _own_seats(room, who)
        if room.race.status != RaceStatus.WAITING:
            raise RaceStarted(_("This race has already started. Resign your game to give up."))
        for seat in seats:
            room.remove(seat)
    return room


def start(race_id: str, who: Visitor | None) -> Room:
    with locked(race_id) as room:
        race = room.race
        _require_host(room, who, _("Only the host can start the race."))
        absent = [seat for seat in room.seats if seat.awaited]
        for seat in absent:
            room.remove(seat)
        if len(room.seats) < 2 and absent:
            raise RaceNotStarted(_("Nobody else has come to the rematch yet."))
        if len(room.seats) < 2:
            raise RaceNotStarted(_("A race needs at least two players. Invite a friend first."))
        race.status, room.changed = RaceStatus.COUNTDOWN, True
        race.starts_at = race.due_at = room.now + COUNTDOWN
        race.ends_at = race.starts_at + timedelta(seconds=race.time_limit)
    return room


def remove_seat(race_id: str, who: Visitor | None, seat_id: str) -> Room:
    with locked(race_id) as room:
        _require_host(room, who, _("Only the host can remove a seat."))
        if not (seat := next((seat for seat in room.seats if seat.public_id == seat_id), None)):
            raise NotFound(_("That seat is already free."))
        room.remove(seat)
    return room


def _require_host(room: Room, who: Visitor | None, message: str) -> None:
    """Once the host has left, every seat may do what the host does."""
    seats, host = _own_seats(room, who), host_of(room.seats)
    if room.race.status != RaceStatus.WAITING:
        raise RaceStarted
    if host not in seats and not host_has_left(host, room.now):
        raise Forbidden(message)
    _mark_arrived(room, seats)


def rematch(race_id: str, caller: Caller) -> Room:
    """Return the next race, which reserves a seat for each player of this one. The first to ask becomes its host."""
    room, who = read_room(race_id), caller.visitor
    playable_by_link = viewer_of(race_id, who, "").playable_by_link
    asking = ([seat for seat in room.people if seat.game_id in playable_by_link] or _own_seats(room, who))[0]
    if room.race.status == RaceStatus.WAITING:
        raise RaceNotStarted
    if room.race.status != RaceStatus.FINISHED or not who:
        raise RaceStarted(_("This race is still under way."))
    with locked(room.race.rematch_id or _open_rematch(room, asking, caller.requester)) as lobby:
        if lobby.race.status == RaceStatus.WAITING and not lobby.seats_of(who.player_id):
            # A guest who played in someone's seat through a link takes over that seat.
            for seat in lobby.people:
                if seat.player_id == asking.player_id:
                    seat.player, seat.device = Player.objects.get(pk=who.player_id), who.device_id
                    lobby.save(seat)
        _mark_arrived(lobby, lobby.seats_of(who.player_id))
    return lobby


def _open_rematch(old: Room, host: Seat, requester: Requester) -> str:
    rates.count_new_game(*requester)
    race = Race(
        seed=_fresh_seed(old.race.draw, old.race.difficulty, requester),
        draw=old.race.draw,
        difficulty=old.race.difficulty,
        time_limit=old.race.time_limit,
        circle=old.race.circle,
    )
    # A friend's recording works only on the old deal, so the medium computer rival replaces it.
    strengths = [seat.strength or "medium" for seat in old.seats if not seat.is_person]
    computers = [recordings.of_computer(race.seed, race.draw, strength, requester) for strength in strengths]
    with locked(old.race.id) as room:
        if not room.race.rematch_id:
            people = sorted(room.people, key=lambda seat: seat != host)
            devices = {seat.player_id: seat.device for seat in people if seat.player_id}
            seats = [
                Seat(player_id=player_id, device=device, awaited=player_id != host.player_id)
                for player_id, device in devices.items()
            ]
            room.race.rematch, room.changed = _save_new(race, [*seats, *computers]), True
    return str(room.race.rematch_id)


def _own_seats(room: Room, who: Visitor | None) -> list[Seat]:
    if who and (seats := room.seats_of(who.player_id)):
        return seats
    raise Forbidden(_("You have no seat in this race."))


def mark_presence(race_id: str, viewer: Viewer, online: bool) -> Room:
    with locked(race_id) as room:
        for seat in room.people:
            if (
                viewer.player_id and seat.player_id == viewer.player_id
            ) or seat.game_id in viewer.playable_by_link:
                room.changed |= seat.is_online(room.now) != online
                seat.online_until = room.now + PRESENCE if online else room.now
                seat.save(update_fields=["online_until"])
                _mark_arrived(room, [seat])
    return room


def games_against(recorded: Game) -> QuerySet[Game]:
    """The games of those who raced this one's recording."""
    return Game.objects.filter(seat__race__seats__recorded=recorded)


def recording_raced_by(game: Game) -> QuerySet[Game]:
    return Game.objects.filter(recordings__race=game.race) if game.race else Game.objects.none()


def recent_races(player_id: int) -> list[Room]:
    """The latest few that are not finished, and then the latest few that are."""
    seats = Seat.objects.filter(player_id=player_id, kind="player").order_by("-pk")
    lists = (seats.exclude(race__status=RaceStatus.FINISHED), seats.filter(race__status=RaceStatus.FINISHED))
    ids = (race_id for each in lists for race_id in each.values_list("race", flat=True)[:MOST_RECENT])
    return [read_room(race_id) for race_id in dict.fromkeys(ids)]
