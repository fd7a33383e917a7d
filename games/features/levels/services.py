"""Which levels are open to a player, and which deal comes next."""

import secrets
from collections import Counter
from typing import Any

from django.db.models import Count, Max, OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext as _

from games.core.play import saving
from games.core.players.models import Player
from games.core.store.models import Game
from games.core.store.modes import ModeName
from games.core.store.recent import recent_games
from games.features.levels.catalogue import draw_of, seeds_of
from games.features.levels.errors import LevelLocked
from games.features.levels.models import LevelProgress
from games.features.levels.stars import stars_for


def highest_won(player_id: int | None) -> int:
    if player_id is None:
        return 0
    return LevelProgress.objects.filter(player_id=player_id).aggregate(top=Max("level"))["top"] or 0


def stars_of(player_id: int) -> dict[int, int]:
    """The stars of each level that is won. A better result never has fewer."""
    rows = LevelProgress.objects.filter(player_id=player_id)
    return {best.level: stars_for(best.level, best.assisted, best.card_moves) for best in rows}


def require_open(player_id: int | None, level: int) -> None:
    if level > highest_won(player_id) + 1:
        raise LevelLocked(
            _("Win level %(before)d to open level %(level)d.") % {"before": level - 1, "level": level}
        )


def latest_games(player_id: int, last_open: int) -> QuerySet[Game]:
    """The last game played at each open level. Every level before the last open one has a row of progress."""
    games = recent_games(player_id).values("pk")
    won = LevelProgress.objects.filter(player_id=player_id)
    at_won_levels = won.values(game=Subquery(games.filter(level=OuterRef("level"))[:1]))
    return Game.objects.filter(Q(pk__in=at_won_levels) | Q(pk=Subquery(games.filter(level=last_open)[:1])))


def unfinished_game(player_id: int, level: int) -> Game | None:
    """The game that the level map offers to resume."""
    latest = recent_games(player_id).filter(level=level).first()
    return latest if latest and latest.playing else None


def start(player_id: int, level: int, seed: str | None = None) -> Game:
    return saving.create(player_id, **game_fields(level, seed or _least_played_seed(player_id, level)))


def game_fields(level: int, seed: str) -> dict[str, Any]:
    return {"seed": seed, "draw": draw_of(level), "mode": ModeName.LEVEL, "level": level, "winnable": True}


def _least_played_seed(player_id: int, level: int) -> str:
    games = Game.objects.filter(player_id=player_id, level=level)
    dealt = Counter(dict(games.values_list("seed").annotate(times=Count("*"))))
    fewest = min(dealt[seed] for seed in seeds_of(level))
    return secrets.choice([seed for seed in seeds_of(level) if dealt[seed] == fewest])


def record_win(game: Game) -> None:
    """Called in the transaction of the winning move."""
    result = LevelProgress(
        level=game.level or 0, assisted=game.assisted, card_moves=game.card_moves, seconds=game.seconds
    )
    _keep_best(game.player_id, result)


def merge(kept: Player, joining: Player) -> None:
    for result in joining.levels.all():
        _keep_best(kept.pk, result)


def _keep_best(player_id: int, new: LevelProgress) -> None:
    fields = {"assisted": new.assisted, "card_moves": new.card_moves, "seconds": new.seconds}
    best, _created = LevelProgress.objects.select_for_update().get_or_create(
        player_id=player_id, level=new.level, defaults=fields
    )
    if new.result < best.result:
        LevelProgress.objects.filter(pk=best.pk).update(**fields)
