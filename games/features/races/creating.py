"""Making a race."""

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.play import shown
from games.core.play.secrecy import refuse_spoiler
from games.core.play.starting import player_for_new_deal
from games.core.players.identity import Caller, Visitor
from games.core.store.models import Game
from games.features.links import services as links
from games.features.races import recordings
from games.features.races.kinds import KINDS
from games.features.races.models import Race, RaceKind, Seat
from games.web.errors import Forbidden, Invalid

DEFAULT_TIME_LIMIT = 900


def create(
    caller: Caller,
    draw: int,
    time_limit: int,
    computer: str | None,
    circle: str = "",
    difficulty: str = "",
    kind: str = RaceKind.RACE,
    rounds: int | None = None,
) -> Race:
    who = player_for_new_deal(caller)
    race = Race(
        kind=kind,
        draw=draw,
        difficulty=difficulty,
        time_limit=time_limit,
        rounds=rounds or KINDS[kind].default_rounds,
        circle=circle,
    )
    race.seed = KINDS[kind].fresh_seed(draw, difficulty, caller.requester)
    rivals = [KINDS[kind].computer_seat(race, computer, caller.requester)] if computer else []
    return save_new(race, [seat_for(who), *rivals])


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
    return save_new(race, [seat_for(who), recordings.of_friend(game)])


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


def seat_for(who: Visitor) -> Seat:
    return Seat(player_id=who.player_id, device=who.device_id)


@transaction.atomic
def save_new(race: Race, seats: list[Seat]) -> Race:
    race.save()
    for seat in seats:
        seat.race = race
        seat.save()
    return race
