from datetime import timedelta

import pytest
from django.utils import timezone

from games.features.races.demon import clock as demon_clock
from games.features.races.demon import kind
from tests.features.races.demon.matches import SEED, counting_down, look


class Time:
    """Stands still, except when a test lets it pass."""

    def __init__(self, time_machine):
        self.time_machine, self.clocks = time_machine, [demon_clock.Clock()]
        time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)

    def skip(self, seconds):
        """With the server down."""
        self.time_machine.shift(timedelta(seconds=seconds))

    def run(self, seconds, step=2):
        while seconds > 0:
            self.skip(min(step, seconds))
            seconds -= step
            for clock in self.clocks:
                clock.run_matches()

    def dealt(self, *players, **terms):
        """A new match, as each of its players sees it."""
        race = counting_down(*players, **terms)
        self.run(4)
        return [look(player, race) for player in players]


@pytest.fixture
def time(db, time_machine, monkeypatch):
    monkeypatch.setattr(kind, "random_seed", lambda: SEED)
    return Time(time_machine)
