"""Analyses a player's latest games while the solver is idle, so that their costliest mistake needs no review."""

from django.db.models import F

from games.core.solving.pool import pool
from games.core.store.long_lines import whole_line
from games.core.store.models import Game
from games.fair.findings import METHOD
from games.features.coach.analysis import findings_of
from games.features.coach.models import Analysis
from games.features.coach.rated_games import latest_that_count
from games.web.limits.rates import Requester

GAMES_ANALYSED = 10


def waiting_games(player_id: int) -> list[str]:
    """The latest first."""
    wanted = latest_that_count(player_id)[:GAMES_ANALYSED]
    analysed = Analysis.objects.filter(game__in=wanted, method=METHOD, line=F("game__line"))
    done = set(analysed.values_list("game", flat=True))
    return [game for game in wanted if game not in done]


def analyse_next(requester: Requester) -> None:
    """It makes no puzzles: one would show a better move in a stuck game, which may still be played on unassisted."""
    if not (requester.player_id and pool.is_idle):
        return
    if game := Game.objects.filter(pk__in=waiting_games(requester.player_id)[:1]).first():
        findings_of(game, whole_line(game), requester, in_spare_time=True)
