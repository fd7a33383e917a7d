"""Attempts at the daily deal."""

from datetime import date

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from games.broadcast import push
from games.daily import calendar
from games.daily.models import Attempt, DailyDeal
from games.players import services as players
from games.players.models import Player
from games.store import saving
from games.store.models import Game
from games.web.errors import Invalid, NotFound


def read_date(text: str) -> date:
    try:
        return calendar.parse_date(text)
    except ValueError:
        raise Invalid(_("That is not a date. Write it like 2027-01-05.")) from None


def begun_date(text: str) -> date:
    day = read_date(text)
    if day < calendar.FIRST_DATE:
        raise NotFound(_("The first daily deal is that of 1 January 2026."))
    if not calendar.has_begun(day):
        raise NotFound(_("That day has not begun anywhere yet."))
    return day


def ranked_game(player_id: int, day: date) -> Game | None:
    return Game.objects.filter(player_id=player_id, daily=day, ranked=True).first()


@transaction.atomic
def start(player_id: int, deal: DailyDeal) -> tuple[Game, bool]:
    """The unfinished ranked attempt if there is one, else a new game; and whether it is new."""
    players.lock(player_id)
    first = ranked_game(player_id, deal.date)
    if first and first.playing:
        return first, False
    ranked = not first and calendar.is_open(deal.date)
    game = saving.create(
        player_id,
        deal.seed,
        deal.draw,
        mode="daily",
        daily=deal.date,
        winnable=True,
        ranked=ranked,
        ranked_until=calendar.closes_at(deal.date) if ranked else None,
        competing=ranked,
    )
    if ranked:
        Attempt.objects.create(game=game, player_id=player_id, date=deal.date)
    return game, True


def note_change(game: Game, day: date) -> None:
    """Called in the transaction that changed a ranked attempt."""
    if calendar.is_open(day):
        standing = {"assisted": game.assisted, "home": game.home, "card_moves": game.card_moves}
        row = Attempt.objects.filter(game=game)
        first_move_at = Coalesce("first_move_at", Value(game.played_at)) if game.card_moves else None
        changed = row.exclude(**standing) if game.playing else row
        if changed.update(**standing, seconds=game.seconds, first_move_at=first_move_at):
            announce(day)
    if not game.playing:
        _keep_secret(game.player_id, day, secret=False)


def announce(day: date) -> None:
    push.send("daily", day, {"type": "changed"})


def announce_boards_of(player_id: int) -> None:
    recent = Attempt.objects.filter(player_id=player_id, date__gte=calendar.newest_date() - 2 * calendar.DAY)
    for day in recent.values_list("date", flat=True):
        announce(day)


def dropped_by_merge(*player_ids: int) -> list[Attempt]:
    """Of two attempts at a date, the one that first moved a card stays ranked. These are the others."""
    attempts = Attempt.objects.filter(player_id__in=player_ids).select_related("game")
    kept: dict[date, Attempt] = {}
    return [
        attempt
        for attempt in attempts.order_by(F("first_move_at").asc(nulls_last=True), "game__started_at", "pk")
        if kept.setdefault(attempt.date, attempt) is not attempt
    ]


def merge(kept: Player, joining: Player) -> None:
    """Called once both players' games belong to `kept`."""
    list(kept.games.select_for_update().filter(ranked=True).values_list("pk"))  # no move lands meanwhile
    for attempt in dropped_by_merge(kept.pk, joining.pk):
        saving.save(attempt.game, ranked=False)
        attempt.delete()
    joining.attempts.update(player=kept)
    unfinished = set(kept.attempts.filter(game__status="playing").values_list("date", flat=True))
    hidden = kept.games.filter(competing=True, daily__isnull=False).values_list("daily", flat=True)
    for day in unfinished.union(filter(None, hidden)):
        _keep_secret(kept.pk, day, secret=day in unfinished)
    announce_boards_of(kept.pk)


def _keep_secret(player_id: int, day: date, secret: bool) -> None:
    """A merge can bring in other games on the same deal. They must not give away an attempt that is under way."""
    saving.set_competing(Game.objects.select_for_update().filter(player_id=player_id, daily=day), secret)
