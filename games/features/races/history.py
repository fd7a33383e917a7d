"""Finding the races of a player or a game."""

from django.db.models import QuerySet

from games.core.store.models import Game
from games.features.races.models import RaceStatus, Seat
from games.features.races.room import Room, read_room

MOST_RECENT = 5


def games_against(recorded: Game) -> QuerySet[Game]:
    """The games of those who raced this one's recording."""
    return Game.objects.filter(seat__race__seats__recorded=recorded)


def recording_raced_by(game: Game) -> QuerySet[Game]:
    return Game.objects.filter(recordings__race=game.race) if game.race else Game.objects.none()


def recent_races(player_id: int) -> list[Room]:
    """The latest few that are not finished, and then the latest few that are."""
    seats = Seat.objects.filter(player_id=player_id, kind="player", race__practice=False).order_by("-pk")
    lists = (seats.exclude(race__status=RaceStatus.FINISHED), seats.filter(race__status=RaceStatus.FINISHED))
    ids = (race_id for each in lists for race_id in each.values_list("race", flat=True)[:MOST_RECENT])
    return [read_room(race_id) for race_id in dict.fromkeys(ids)]
