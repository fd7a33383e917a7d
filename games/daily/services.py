"""Attempts at the daily deal."""

from datetime import date

from django.db import transaction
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
        if (row.exclude(**standing) if game.playing else row).update(**standing, seconds=game.seconds):
            announce(day)
    if not game.playing:
        _keep_secret(game.player_id, day, secret=False)


def announce(day: date) -> None:
    push.send("daily", day, {"type": "changed"})


def announce_boards_of(player_id: int) -> None:
    recent = Attempt.objects.filter(player_id=player_id, date__gte=calendar.newest_date() - 2 * calendar.DAY)
    for day in recent.values_list("date", flat=True):
        announce(day)


def merge(kept: Player) -> None:
    """Called once both players' games belong to `kept`. Of two attempts at a date, the first begun stays ranked."""
    list(kept.games.select_for_update().filter(ranked=True).values_list("pk"))  # no move lands meanwhile
    dates: set[date] = set()
    ranked = (
        Attempt.objects.filter(game__player=kept).select_related("game").order_by("game__started_at", "pk")
    )
    for attempt in ranked:
        if attempt.date in dates:
            saving.save(attempt.game, ranked=False)
            attempt.delete()
        dates.add(attempt.date)
    Attempt.objects.filter(game__player=kept).update(player=kept)
    unfinished = set(ranked.filter(game__status="playing").values_list("date", flat=True))
    hidden = kept.games.filter(competing=True, daily__isnull=False).values_list("daily", flat=True)
    for day in unfinished.union(filter(None, hidden)):
        _keep_secret(kept.pk, day, secret=day in unfinished)
    announce_boards_of(kept.pk)


def _keep_secret(player_id: int, day: date, secret: bool) -> None:
    """A merge can bring in other games on the same deal. They must not give away an attempt that is under way."""
    saving.set_competing(Game.objects.select_for_update().filter(player_id=player_id, daily=day), secret)
