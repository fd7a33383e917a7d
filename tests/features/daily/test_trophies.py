from datetime import date

import pytest

from games.features.daily.trophies import trophy_json
from tests.api import ok
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)


def win(player, day):
    return player.play(player.start(daily=f"2027-01-{day:02}"), WIN)


def trophy(player):
    month = ok(player.get("/daily?month=2027-01"))["trophy"]
    assert ok(player.get("/me/collection"))["trophies"] == [month]
    return month["won"], month["metal"]


def earned(player, game):
    found = ok(player.get(f"/games/{game['id']}/earned"))["trophy"]
    return found and (found["month"], found["metal"])


@pytest.mark.parametrize(
    ("month", "won", "metal"),
    [
        *((1, 4, None), (1, 5, "bronze"), (1, 14, "bronze"), (1, 15, "silver")),
        *((1, 30, "silver"), (1, 31, "gold"), (2, 28, "silver"), (2, 29, "gold")),
    ],
)
def test_gold_needs_every_day_of_the_month(month, won, metal):
    assert trophy_json(date(2028, month, 1), won)["metal"] == metal


def test_past_days_count_for_the_trophy_once_each_but_not_for_the_streak(player, tuesday):
    games = [win(player, day) for day in (1, 2, 2, 3, 5)]
    player.resign(player.start(daily="2027-01-04"))
    assert trophy(player) == (4, None)
    games += [win(player, 4), win(player, 4), win(player, 6)]
    assert trophy(player) == (6, "bronze")
    assert [earned(player, game) for game in games] == [*[None] * 5, ("2027-01", "bronze"), None, None]
    assert player.me()["streak"]["best"] == 2
    assert [each["metal"] for each in ok(player.get("/me/export"))["trophies"]] == ["bronze"]


def test_a_merge_adds_up_both_players_days(player, friend, tuesday):
    for who, days in ((player, (1, 2, 3)), (friend, (3, 4, 5))):
        for day in days:
            win(who, day)
    friend.redeem(player.link("player"))
    assert trophy(player) == (5, "bronze")
