"""What release 1.1.0's club shows after an upgrade. Ada won on 25 December 2026, and Ben scored nothing."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from importlib import import_module

import pytest

from tests.api import RemotePlayer, ok
from tests.features.operations.test_archive import released
from tests.server import Server

final_average = import_module("games.migrations.0021_fill_summed_points").final_average


@pytest.mark.parametrize(
    ("played", "first_day", "average"),
    [
        ([31], date(2027, 2, 2), 10),  # over seven days at least
        (range(1, 28), date(2026, 6, 1), 70),  # four days are forgiven
        (range(1, 27), date(2026, 6, 1), 67.4),
        (range(20, 32), date(2027, 1, 18), 70),  # days before joining are not missed
        (range(1, 11), date(2027, 1, 30), 25.9),  # unless they follow a day that was played
        ([], date(2027, 2, 2), 0),
    ],
)
def test_an_ended_month_gets_the_average_that_it_showed(played, first_day, average):
    days = sum(1 << day - 1 for day in played)
    assert final_average(bytes([70] * len(played)), days, date(2027, 1, 1), first_day) == average


@pytest.mark.slow
@pytest.mark.parametrize(("hour", "averaged", "points"), [(11, False, 100), (12, True, 11.1)])
def test_only_a_month_that_is_still_open_somewhere_is_scored_again(tmp_path, hour, averaged, points):
    cookie = next(iter(released("1.1.0", tmp_path / "canfield.sqlite3")["readings"]))
    with closing(sqlite3.connect(tmp_path / "canfield.sqlite3")) as old, old:
        old.execute(
            "INSERT INTO games_champion (month, points, club_id, member_id)"
            " SELECT '2026-12-01', 11.1, id, owner_id FROM games_club"
        )
    server = Server(tmp_path, DATABASE_URL="")
    server.command("migrate", now=datetime(2027, 1, 1, hour, tzinfo=UTC)).check_returncode()
    try:
        ada = RemotePlayer(server.start(datetime(2027, 1, 2, tzinfo=UTC)), cookie)
        [club] = ok(ada.get("/clubs"))["results"]
        page = ok(ada.get(f"/clubs/{club['id']}/page/2026-12-25"))
    finally:
        server.stop()
    rows = [(row["rank"], row["points"], row["played"], row["won"]) for row in page["standings"]["results"]]
    assert (page["standings"]["averaged"], rows) == (averaged, [(1, points, 1, 1), (2, 0, 0, 0)])
    assert [(each["member"], each["points"]) for each in page["champions"]] == [(club["owner"], points)]
