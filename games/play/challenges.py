"""A finished game as a challenge to friends."""

from django.db import transaction

from games.daily import calendar
from games.links import services as links
from games.links.models import Challenge
from games.play.starting import same_deal
from games.players import services as players
from games.races import services as races
from games.store.models import Game

MOST_RIVALS = 50


def own_game(player_id: int, challenger: Game) -> Game | None:
    """The game with which this player is in the challenge, if they are."""
    if challenger.player_id == player_id:
        return challenger
    return links.answers_to(challenger).filter(player_id=player_id).first()


def can_be_raced(game: Game) -> bool:
    """A race shows its deal to everyone in the room, so an open daily has to wait."""
    return not (game.daily and calendar.is_open(game.daily))


@transaction.atomic
def answer(player_id: int, challenger: Game) -> Game:
    """The friend's game on the same deal. Opening the link again finds the same one."""
    players.lock(player_id)
    if known := own_game(player_id, challenger):
        return known
    ranked = (
        challenger.daily
        and Game.objects.filter(player_id=player_id, daily=challenger.daily, ranked=True).first()
    )
    game = ranked or same_deal(player_id, challenger).game
    Challenge.objects.get_or_create(challenger=challenger, answer=game)
    return game


def rivals_of(game: Game) -> list[Game]:
    ties = (links.challengers_of(game), links.answers_to(game), races.games_against(game))
    rivals = {rival for games in ties for rival in games.select_related("player")[:MOST_RIVALS]}
    return sorted(rivals, key=lambda rival: rival.started_at)
