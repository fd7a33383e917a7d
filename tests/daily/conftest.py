from datetime import UTC, date, datetime

import pytest

from games.daily.models import DailyDeal
from tests.reference import golden


@pytest.fixture
def tuesday(db, time_machine):
    """Noon on 5 January 2027, with a known deal stored for it and for the days around it."""
    time_machine.move_to(datetime(2027, 1, 5, 12, tzinfo=UTC))
    seed, draw, _moves = golden("a win", 3)
    DailyDeal.objects.bulk_create(
        DailyDeal(date=date(2027, 1, day), seed=seed, draw=draw) for day in range(1, 20)
    )
    return "2027-01-05"
