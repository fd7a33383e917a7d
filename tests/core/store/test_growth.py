"""The work that SQLite does for a page must not grow with the player's games."""

import pytest
from django.db import connection

from games.core.store import totals
from games.models import Game
from tests.copies import copy_games


def sqlite_steps(player, path):
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 10)
    assert player.client.get(path).status_code == 200
    connection.connection.set_progress_handler(None, 0)
    return len(steps)


@pytest.mark.parametrize("path", ["/", "/api/v1/me", "/api/v1/games", "/api/v1/levels"])
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_page_costs_the_same_with_ten_times_the_games(player, path):
    player.win(player.start(level=1))
    player.play(player.start(level=2), "s")
    player.play(player.start(seed="hello"), "s")
    originals, costs = list(Game.objects.all()), []
    for times in (50, 450):
        copy_games(originals, times)
        totals.add_all_older_games()
        costs.append(sqlite_steps(player, path))
    assert 0 < costs[1] < 1.2 * costs[0]
