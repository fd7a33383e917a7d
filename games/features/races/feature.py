from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypedDict

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.play import export, saving
from games.core.play.changes import Saved
from games.core.play.registry import MenuItem, Mode
from games.core.play.serializers import game_json
from games.core.players.models import Player
from games.core.store.models import Game
from games.core.store.modes import NO_DETAILS, Count, ModeDetails, ModeName
from games.features.races import accounts
from games.features.races.models import Race, RaceStatus, Seat
from games.features.races.room import TIME_AFTER_FIRST_WIN, locked, read_room, update_due_races
from games.features.races.services import SEATS
from games.rules.table import Table
from games.web.broadcast import push
from games.web.errors import ApiError

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

NO_COACH = _("The coach is off until the race is over.")
NO_RETRY = _("You can retry this deal once the race is over.")


class RacesExport(TypedDict):
    race_seats: list[dict[str, Any]]


def time_races() -> float:
    """A background task: start and end races on time, even if nobody is watching them."""
    due_at = update_due_races()
    return min(1.0, max(0.01, (due_at - timezone.now()).total_seconds())) if due_at else 1.0


class Races(Mode):
    """A race creates its own games when its countdown ends, so it adds nothing to `POST /games`."""

    name = ModeName.RACE
    menu = (MenuItem("/races", "flag", _("Races")),)
    limits = {"seats": SEATS, "last_call_seconds": int(TIME_AFTER_FIRST_WIN.total_seconds())}
    background_tasks = (time_races,)
    shares_deals = True
    uses_server_clock = True
    export_type = RacesExport
    prunable_games = ~Q(
        Exists(
            Seat.objects.filter(
                Q(game__card_moves__gt=0) | ~Q(race__status=RaceStatus.FINISHED), race=OuterRef("race")
            )
        )
    )
    prunable_players = Q(seats=None)

    def details(self, game: Game) -> ModeDetails:
        return NO_DETAILS | {"race": game.race, "contests": {"race": Count.COUNTS}}

    def why_no_coach(self, game: Game) -> "StrOrPromise | None":
        return NO_COACH if game.competing else None

    def why_no_retry(self, game: Game) -> "StrOrPromise | None":
        return NO_RETRY if game.competing else None

    def stays_secret(self, game: Game) -> bool:
        """The deal is secret until the whole race is over."""
        return True

    def before_read(self, game: Game) -> None:
        if game.competing and read_room(game.race).race.status == RaceStatus.FINISHED:
            game.refresh_from_db()  # the race may have ended during this read

    def run_change(self, game: Game, apply: Callable[[Game, datetime], Saved]) -> Saved:
        """Holds the race's lock, so that a move falls either wholly before the deadline or wholly after it."""
        if not game.competing:
            return super().run_change(game, apply)
        with locked(game.race) as room:
            game = saving.reload(game)
            try:
                saved = apply(game, room.now)
            except ApiError as error:
                refused = error  # raised after the block, so that the end of the race is not rolled back
            else:
                if saved.change:
                    reserve = len(Table.from_text(game.table).reserve)
                    room.record_change(game, max(saved.change.most_home, game.home), reserve)
                finished = room.race.status == RaceStatus.FINISHED
                return saved._replace(json=game_json(saving.reload(game))) if finished else saved
        raise refused

    def after_access_ended(self, game: Game) -> None:
        push.recheck("race", game.race)

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        fields = ("race", "kind", "game", "status", "home", "course", "line", "joined_at")
        return {"race_seats": export.values(Seat.objects.filter(player_id=player_id), *fields)}

    def after_rename(self, player_id: int) -> None:
        accounts.announce_races_of(player_id)

    def after_listing_change(self, player_id: int) -> None:
        accounts.announce_races_of(player_id)

    def merge_batch(self, kept: Player, joining: Player) -> bool:
        return accounts.move_old_seats(kept, joining)

    def merge_before_games(self, kept: Player, joining: Player) -> None:
        accounts.merge(kept, joining)

    def merge(self, kept: Player, joining: Player) -> None:
        joining.seats.update(player=kept)  # seats that were taken while the merge waited for its locks

    def delete_batch(self, player: Player) -> bool:
        return accounts.withdraw_from_some(player)

    def prunable(self, idle_since: datetime) -> Mapping[str, QuerySet[Any]]:
        """If nobody moved a card in a finished race, its games are pruned first, and then the race has no players."""
        people = Seat.objects.filter(race=OuterRef("pk"), kind="player", game__isnull=False)
        return {
            "races that never started": Race.objects.filter(
                status=RaceStatus.WAITING, created_at__lt=idle_since
            ),
            "finished races with no player left": Race.objects.filter(
                ~Exists(people), status=RaceStatus.FINISHED
            ),
        }


FEATURE = Races()
