"""Rates the choices in a player's finished games, one game at a time, and stores the sums that strength needs."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.core.solving import jobs
from games.core.solving.pool import pool
from games.core.store import log
from games.core.store.models import Game, Status
from games.core.store.modes import contest_has_closed
from games.core.store.standing import state_from
from games.fair.findings import METHOD
from games.features.coach.models import RatedGame
from games.rules.rule_sets import CLASSIC
from games.web.errors import Busy, RateLimited
from games.web.limits import rates
from games.web.limits.rates import Requester
from games.web.pool.workers import SPARE_TIME

MONTH = timedelta(days=30)
# These bound the work for a large account. Each applies twice: to now, and to a month ago.
GAMES_SEARCHED = 200
GAMES_KEPT = 50
MOST_ENTRIES = 3000  # of a game's log
CLAIM = timedelta(seconds=30)  # longer than a request waits for the solver

# A game that is played on has a new version, so its old sums no longer count.
_UP_TO_DATE = Q(sums__isnull=False, method=METHOD, version=F("game__version"))


def rated_games(player_id: int) -> QuerySet[RatedGame]:
    """The latest first."""
    rows = RatedGame.objects.filter(_UP_TO_DATE, player_id=player_id, game__assisted=False)
    return rows.order_by("-played_at")


def waiting_games(player_id: int) -> list[str]:
    """The ids of the games that strength would use if they were rated, the latest first."""
    wanted = dict.fromkeys([*latest_that_count(player_id), *latest_that_count(player_id, ago=MONTH)])
    done = set(RatedGame.objects.filter(_UP_TO_DATE, game__in=list(wanted)).values_list("game", flat=True))
    return [game for game in wanted if game not in done]


def rate_next(requester: Requester) -> None:
    """Rate one of the player's waiting games, if the solver is idle. A hint that arrives meanwhile goes ahead."""
    if not (requester.player_id and pool.is_idle):
        return
    for game_id in waiting_games(requester.player_id):
        rates.SEARCHES.count_use(requester.player_id)
        if _rate(Game.objects.get(pk=game_id), SPARE_TIME):
            return


def rate_reviewed(game: Game, requester: Requester) -> None:
    """If the solver is too busy, the game waits for the You page."""
    if _that_count(Game.objects.filter(pk=game.pk, version=game.version)):
        with suppress(Busy, RateLimited):
            _rate(game, requester)


def latest_that_count(player_id: int, ago: timedelta = timedelta(0)) -> list[str]:
    until = timezone.now() - ago
    latest = Game.objects.filter(player_id=player_id, played_at__lte=until).order_by("-played_at")
    ids = list(latest.values_list("pk", flat=True)[:GAMES_SEARCHED])
    return _that_count(Game.objects.filter(pk__in=ids).order_by("-played_at"))[:GAMES_KEPT]


def _that_count(games: QuerySet[Game]) -> list[str]:
    """A game with a secret deal waits until its contest is over, since strength would say how well it was played."""
    public = Q(competing=False) | contest_has_closed()
    played_alone = games.filter(public, rules=CLASSIC.name, assisted=False, card_moves__gt=0)
    rows = played_alone.values_list("pk", "status", "table")
    return [game for game, status, table in rows if state_from(status, table).has_result]


def _rate(game: Game, requester: Requester) -> bool:
    """Return False if it is rated already, or another request, in any process, is rating it."""
    now, row = timezone.now(), RatedGame.objects.filter(game=game)
    fields = {"played_at": game.played_at, "version": game.version, "method": METHOD, "claimed_at": now}
    _, claimed = RatedGame.objects.get_or_create(game=game, defaults={"player_id": game.player_id} | fields)
    unclaimed = Q(claimed_at=None) | Q(claimed_at__lt=now - CLAIM)
    out_of_date = Q(sums__isnull=True) | Q(version__lt=game.version) | ~Q(method=METHOD)
    if not (claimed or row.filter(unclaimed, out_of_date).update(sums=None, **fields)):
        return False
    sums = None
    try:
        entries = [entry.move for entry in log.read(game, count=MOST_ENTRIES)]
        gave_up = game.status != Status.ENDED and game.version <= MOST_ENTRIES
        found = pool.run(
            jobs.sum_choices, game.opening(), entries, gave_up, requester=requester, can_wait=True
        )
        sums = found._asdict()
    finally:
        row.filter(claimed_at=now).update(sums=sums, claimed_at=None)
    return True
