"""Many stored games, made quickly."""

from copy import copy
from datetime import timedelta

from games.models import Game
from games.web.ids import new_id


def copy_games(games, times):
    """Each copy is a minute older than the last."""
    rows = []
    for number in range(1, times + 1):
        for row in map(copy, games):
            row.id = new_id()
            row.started_at = row.played_at = row.played_at - timedelta(minutes=number)
            rows.append(row)
    Game.objects.bulk_create(rows)
