from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from typing import Any, Literal, TypedDict

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.play import export, saving
from games.core.play.registry import Mode, Place, Saved
from games.core.play.serializers import game_json
from games.core.players.models import Player
from games.core.store.models import Game
from games.core.store.modes import NO_DETAILS, Count, ModeDetails, ModeName
from games.features.races import accounts
from games.features.races.demon.accounts import DemonRecord, exported_moves, record_of
from games.features.races.demon.clock import Clock
from games.features.races.errors import RaceNotStarted
from games.features.races.late_computers import give_computers_their_games
from games.features.races.models import RaceStatus, Seat
from games.features.races.quick.seating import keep_one_seat
from games.features.races.room import locked, read_room, update_due_races
from games.features.races.solitaire import TIME_AFTER_FIRST_WIN, Solitaire, record_change
from games.rules.table import Table
from games.web.errors import ApiError, Message

NO_COACH = _("The coach is off until the race is over.")
NO_RETRY = _("You can retry this deal once the race is over.")


class RacesProfile(TypedDict):
    demon: DemonRecord


class RacesExport(TypedDict):
    race_seats: list[dict[str, Any]]
    demon_moves: list[dict[str, Any]]


def time_races() -> float:
    """A background task: start and end races on time, even if nobody is watching them."""
    due_at = update_due_races()
    return min(1.0, max(0.01, (due_at - timezone.now()).total_seconds())) if due_at else 1.0


class Races(Mode):
    """A race creates its own games when its countdown ends, so it adds nothing to `POST /games`."""

    name = ModeName.RACE
    places = (Place("/races", "people", _("Together")),)
    limits = {"seats": Solitaire.most_seats, "last_call_seconds": int(TIME_AFTER_FIRST_WIN.total_seconds())}
    background_tasks = (
        time_races,
        Clock().run_matches,
        give_computers_their_games,
    )
    shares_deals = True
    uses_server_clock = True
    profile_type, export_type = RacesProfile, RacesExport

    def details(self, game: Game) -> ModeDetails:
        return NO_DETAILS | {"race": game.race, "contests": {"race": Count.COUNTS}}

    def why_not_yet(self, game: Game, wanted: Literal["help", "retry"]) -> Message | None:
        return NO_COACH if wanted == "help" else NO_RETRY

    def stays_secret(self, game: Game) -> bool:
        """The deal is secret until the whole race is over."""
        return True

    def before_read(self, game: Game) -> None:
        if game.competing and read_room(game.race).race.status == RaceStatus.FINISHED:
            game.refresh_from_db()  # the race may have ended during this read

    def check_turn(self, game: Game, now: datetime) -> None:
        if now < game.started_at:
            raise RaceNotStarted(_("The others have a head start. Wait for your own start."))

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
                if saved.most_home is not None:
                    reserve = len(Table.from_text(game.table).reserve)
                    record_change(room, game, max(saved.most_home, game.home), reserve)
                finished = room.race.status == RaceStatus.FINISHED
                return saved._replace(json=game_json(saving.reload(game))) if finished else saved
        raise refused

    def profile(self, player_id: int, today: date) -> RacesProfile:
        return RacesProfile(demon=record_of(player_id))

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        fields = (
            "race",
            "kind",
            "game",
            "status",
            "home",
            "course",
            "line",
            "reserve_size",
            "scores",
            "head_start",
            "earlier_wins",
            "joined_at",
        )
        return {
            "race_seats": export.values(Seat.objects.filter(player_id=player_id), *fields),
            "demon_moves": exported_moves(player_id),
        }

    def after_rename(self, player_id: int) -> None:
        accounts.announce_races_of(player_id)

    def after_listing_change(self, player_id: int) -> None:
        accounts.announce_races_of(player_id)

    def merge_batch(self, kept: Player, joining: Player) -> bool:
        return accounts.move_old_seats(kept, joining)

    def merge_before_games(self, kept: Player, joining: Player) -> None:
        accounts.merge(kept, joining)
        keep_one_seat(kept)

    def merge(self, kept: Player, joining: Player) -> None:
        joining.seats.update(player=kept)  # seats that were taken while the merge waited for its locks

    def delete_batch(self, player: Player) -> bool:
        return accounts.withdraw_from_some(player)


FEATURE = Races()
