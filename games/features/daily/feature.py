from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any, Literal, TypedDict

from django.utils.translation import gettext_lazy as _

from games.core.play import export
from games.core.play.registry import Mode, Place, Started, Tab
from games.core.play.starting import player_for_new_deal, require_draw
from games.core.players.identity import Caller
from games.core.players.models import Player
from games.core.store.models import Game
from games.core.store.modes import NO_DETAILS, Count, ModeDetails, ModeName
from games.features.daily import accounts, calendar, services
from games.features.daily.deals import deal_for, prepare_ahead
from games.features.daily.models import Attempt, DailyDeal
from games.features.daily.streak import Streak, streak_of
from games.web.api.fields import StrictString
from games.web.errors import Message

FINISH_FIRST = _("Finish your ranked attempt at this deal first.")


class DailyProfile(TypedDict):
    streak: Streak


class DailyExport(TypedDict):
    daily_attempts: list[dict[str, Any]]


class Daily(Mode):
    name = ModeName.DAILY
    places = (Place("/daily", "calendar", _("Daily")),)
    tabs = (Tab("/daily", "/daily", _("Today")),)
    background_tasks = (prepare_ahead,)
    start_fields = {
        "daily": StrictString(required=False, help_text="The player's local date, like 2027-01-05")
    }
    shares_deals = True
    profile_type, export_type = DailyProfile, DailyExport

    def start(self, caller: Caller, options: Mapping[str, Any]) -> Started:
        deal = deal_for(services.begun_date(options["daily"]), caller.requester)
        require_draw(options, deal.draw)
        return Started(*services.start(player_for_new_deal(caller).player_id, deal))

    def deal_again(self, player_id: int, game: Game, own: bool) -> Started | None:
        """This follows the daily's usual rules, so the new game may become the player's ranked attempt."""
        return Started(*services.start(player_id, deal_for(_day_of(game)), retry=own))

    def details(self, game: Game) -> ModeDetails:
        day = _day_of(game)
        counts = services.counts_of(game, day)
        late = services.is_late(game)
        ranked = counts["daily"] == Count.COUNTS or (counts["daily"] == Count.NO_MOVE and not late)
        return NO_DETAILS | {"daily": day.isoformat(), "ranked": ranked, "late": late, "contests": counts}

    def before_read(self, game: Game) -> None:
        services.reveal_after_closing(game, _day_of(game))

    def why_not_yet(self, game: Game, wanted: Literal["help", "retry"]) -> Message | None:
        """A ranked attempt may use the coach, but then ranks below every attempt that did not."""
        return None if wanted == "help" and game.ranked else FINISH_FIRST

    def open_contests(self) -> Mapping[str, str]:
        deals = DailyDeal.objects.filter(date__in=calendar.open_dates())
        return {str(day): seed for day, seed in deals.values_list("date", "seed")}

    def contest_of(self, game: Game) -> str | None:
        return str(_day_of(game))

    def ranked_play_outlasts(self, game: Game, moment: datetime) -> bool:
        in_play = game.playing or moment < game.played_at
        return game.ranked and in_play and moment < calendar.closes_at(_day_of(game))

    def stays_secret(self, game: Game) -> bool:
        """A merge can bring in an unranked game on this deal. It stays secret until the ranked attempt ends."""
        return not game.ranked

    def needs_after_change(self, game: Game, changed: Mapping[str, Any]) -> bool:
        return game.ranked and not changed.keys().isdisjoint(services.LEADERBOARD_FIELDS)

    def after_change(self, game: Game, before: Mapping[str, Any]) -> None:
        services.record_change(game, _day_of(game), first_card_move=before.get("card_moves") == 0)

    def profile(self, player_id: int, today: date) -> DailyProfile:
        return DailyProfile(streak=streak_of(player_id, today))

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        fields = ("date", "game", "home", "card_moves", "seconds", "assisted", "first_move_at", "unlisted")
        return {"daily_attempts": export.values(Attempt.objects.filter(player_id=player_id), *fields)}

    def after_rename(self, player_id: int) -> None:
        services.announce_leaderboards_of(player_id)

    def after_listing_change(self, player_id: int) -> None:
        services.relist(Player.objects.get(pk=player_id))

    def merge(self, kept: Player, joining: Player) -> None:
        accounts.merge(kept, joining)

    def delete_batch(self, player: Player) -> bool:
        return accounts.delete_attempts(player)


def _day_of(game: Game) -> date:
    assert game.daily
    return game.daily


FEATURE = Daily()
