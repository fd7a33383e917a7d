"""Attempts at the daily deal."""

from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.play import registry, saving
from games.core.players import services as players
from games.core.players.models import Player
from games.core.store.models import Game, Status
from games.core.store.modes import Count, ModeName
from games.features.daily import calendar
from games.features.daily.counting import daily_counts
from games.features.daily.models import Attempt, DailyDeal, Unlisted
from games.web.api.dates import read_date
from games.web.broadcast import push
from games.web.db.rows import fetch_one, update_one
from games.web.errors import NotFound

LEADERBOARD_FIELDS = ("assisted", "home", "card_moves", "status")


def begun_date(text: str) -> date:
    day = read_date(text)
    if day < calendar.FIRST_DATE:
        raise NotFound(_("There is no daily deal before 1 January 2026."))
    if not calendar.has_begun(day):
        raise NotFound(_("That day has not begun in any time zone yet."))
    return day


def is_late(game: Game) -> bool:
    """Whether this is a ranked attempt that was still being played when its leaderboard closed."""
    if not (game.ranked and game.ranked_until):
        return False
    return (timezone.now() if game.playing else game.played_at) >= game.ranked_until


def counts_of(game: Game, day: date) -> dict[str, Count]:
    attempt = fetch_one(Attempt, game=game.id) if game.ranked else None
    return daily_counts(game, attempt.entry if attempt else None, calendar.closes_at(day))


def reveal_after_closing(game: Game, day: date) -> None:
    """Once its board has closed, a deal is no secret, and an unfinished attempt on it competes no more."""
    if game.competing and timezone.now() >= calendar.closes_at(day):
        with transaction.atomic():
            _reveal(game.player_id, day)
        game.refresh_from_db()


def _reveal(player_id: int, day: date) -> None:
    secret = Game.objects.filter(player_id=player_id, daily=day, competing=True)
    saving.set_competing(secret.select_for_update(no_key=True), False)


def ranked_game(player_id: int, day: date) -> Game | None:
    return Game.objects.filter(player_id=player_id, daily=day, ranked=True).first()


def may_see_play(player_id: int | None, day: date) -> bool:
    """Whether the player may see par, and other players' games, on this date's deal."""
    ended = Attempt.objects.filter(player_id=player_id or 0, date=day).exclude(game__status=Status.PLAYING)
    return not calendar.is_open(day) or ended.exists()


@transaction.atomic
def start(player_id: int, deal: DailyDeal, retry: bool = False) -> tuple[Game, bool]:
    """Return the unfinished ranked attempt, or else a new game, together with whether the game is new.

    A `retry` after the board has closed is always a new game.
    """
    [player] = players.lock(player_id)
    first = ranked_game(player_id, deal.date)
    if first and first.playing and (calendar.is_open(deal.date) or not retry):
        reveal_after_closing(first, deal.date)
        return first, False
    ranked = not first and calendar.is_open(deal.date)
    game = saving.create(
        player_id,
        deal.seed,
        deal.draw,
        mode=ModeName.DAILY,
        daily=deal.date,
        winnable=True,
        ranked=ranked,
        ranked_until=calendar.closes_at(deal.date) if ranked else None,
        competing=ranked,
    )
    if ranked:
        Attempt.objects.create(
            game=game, player_id=player_id, date=deal.date, assisted=game.assisted, unlisted=_unlisted(player)
        )
        players.recheck_sockets(player)  # they must stop watching anyone else's game on this deal
    return game, True


def _unlisted(player: Player) -> str:
    return Unlisted.BOT if player.bot else Unlisted.HIDDEN if player.hidden else ""


def why_unlisted(player_id: int, day: date) -> Count | None:
    """Why the player's attempt is not on this date's leaderboard, or would not be."""
    stored = Attempt.objects.filter(player_id=player_id, date=day).values_list("unlisted", flat=True).first()
    reason = stored or next(map(_unlisted, Player.objects.filter(pk=player_id)), None)
    return Count(reason) if reason else None


def lock_open_attempts(player_id: int) -> list[Game]:
    """Call this before changing their rows on the board. A move locks the game first too, so neither deadlocks."""
    games = Game.objects.filter(player_id=player_id, ranked=True, daily__in=calendar.open_dates())
    return list(games.select_for_update(no_key=True))


def relist(player: Player) -> None:
    """Put the player's attempts on their leaderboards or take them off. A removed one stays off."""
    reason, games = _unlisted(player), lock_open_attempts(player.pk)
    player.attempts.exclude(unlisted__in=(reason, Unlisted.REMOVED)).update(unlisted=reason)
    announce_leaderboards_of(player.pk)
    for game in games:
        saving.save(game)  # so that its open screens are told whether it counts


def record_change(game: Game, day: date, first_card_move: bool) -> None:
    """Called in the transaction that changed one of a ranked attempt's LEADERBOARD_FIELDS."""
    if calendar.is_open(day):
        row: dict[str, Any] = {
            name: getattr(game, name) for name in ("assisted", "home", "card_moves", "seconds")
        }
        if first_card_move:
            row["first_move_at"] = game.played_at
        update_one(Attempt, row, game=game.id)
        announce(day)
        for feature in registry.features():
            feature.after_attempt_change(game.player_id, day)
    if not game.playing:  # reveal the deal in any other games on it that a merge brought in
        _reveal(game.player_id, day)


def announce(day: date) -> None:
    push.send("daily", day, {"type": "changed"})


def announce_leaderboards_of(player_id: int) -> None:
    recent = Attempt.objects.filter(player_id=player_id, date__gte=calendar.newest_date() - 2 * calendar.DAY)
    for day in recent.values_list("date", flat=True):
        announce(day)
