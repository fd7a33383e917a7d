"""Accepting a challenge, and finding the game that counts for each player in it."""

from collections import defaultdict

from django.db import transaction
from django.db.models import Min, Q, QuerySet

from games.core.play.starting import deal_again
from games.core.players import services as players
from games.core.store.models import Game
from games.core.store.standing import first_entered
from games.features.challenges.models import Challenge
from games.features.daily import services as daily
from games.features.races import history as races
from games.web.broadcast import push

MOST_FRIENDS = 50
MOST_CHALLENGES = 10  # only a ranked daily attempt can answer more than one


def challenges_of(game: Game) -> list[Game]:
    """Return the challenger's game for each challenge that this game is in. The game itself comes last."""
    answered = Game.objects.filter(answers__answer=game).order_by("started_at")[:MOST_CHALLENGES]
    return [*answered, *races.recording_raced_by(game), game]


def _attempts(challenger: Game) -> QuerySet[Game]:
    """Return the games of friends who played the challenger's deal or raced its recording."""
    played, raced = Game.objects.filter(challenges__challenger=challenger), races.games_against(challenger)
    games = Game.objects.filter(Q(pk__in=played.values("pk")) | Q(pk__in=raced.values("pk")))
    return games.exclude(player_id=challenger.player_id).select_related("player").order_by("started_at")


def counted_game(player_id: int, challenger: Game) -> Game | None:
    if challenger.player_id == player_id:
        return challenger
    return first_entered(_attempts(challenger).filter(player_id=player_id))


def counted_games(challenger: Game, viewer_id: int | None) -> list[Game]:
    """Return one game per player, starting with the challenger's. The viewer's is included even past MOST_FRIENDS."""
    attempts = _attempts(challenger)
    arrivals = attempts.values("player").annotate(first=Min("started_at")).order_by("first")
    friends = [row["player"] for row in arrivals[:MOST_FRIENDS]]
    by_player = defaultdict[int, list[Game]](list)
    for game in attempts.filter(player__in=[*friends, viewer_id or 0]):
        by_player[game.player_id].append(game)
    return [challenger, *filter(None, map(first_entered, by_player.values()))]


def own_game(player_id: int, challenger: Game) -> Game | None:
    """Return the player's game in this challenge, or in an earlier challenge that the challenger's game accepted."""
    return next(filter(None, (counted_game(player_id, each) for each in challenges_of(challenger))), None)


def ranked_attempt(player_id: int, challenger: Game) -> Game | None:
    """A friend who already has a ranked attempt at the daily deal enters the challenge with that attempt."""
    return daily.ranked_game(player_id, challenger.daily) if challenger.daily else None


@transaction.atomic
def accept(player_id: int, challenger: Game) -> Game:
    """Return the friend's game on the challenger's deal, creating it only the first time that they open the link."""
    players.lock(player_id)
    if known := own_game(player_id, challenger):
        return known
    game = ranked_attempt(player_id, challenger) or deal_again(player_id, challenger, own=False).game
    Challenge.objects.get_or_create(challenger=challenger, answer=game)
    push.recheck("rivals", challenger.id)
    return game
