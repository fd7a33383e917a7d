from datetime import UTC, date, datetime, timedelta

import pytest

from games.features.daily import deals
from games.features.daily.models import DailyDeal
from tests.api import ok, refusal
from tests.bots.test_labels import WON_BY_RANDOM_MOVES
from tests.reference import golden

WIN = golden("a win", 3)[2]


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def test_a_date_opens_at_utc_plus_14_and_closes_at_utc_minus_12(player, friend, tuesday, time_machine):
    time_machine.move_to(at("2027-01-04 09:59:59"), tick=False)
    for answer in (
        player.post("/games", daily=tuesday),
        player.get(f"/daily/{tuesday}"),
        player.get(f"/daily/{tuesday}/board"),
    ):
        assert refusal(answer) == (404, "not_found")
    time_machine.shift(1)
    assert ok(player.get(f"/daily/{tuesday}"))["open"]
    time_machine.move_to(at("2027-01-06 11:59:59"), tick=False)
    assert player.start(daily=tuesday)["ranked"]
    time_machine.shift(1)
    late = friend.start(daily=tuesday)
    assert (late["ranked"], late["competing"], len(late["deck"])) == (False, False, 52)


@pytest.mark.parametrize(
    "text", ["2027-02-30", "20270105", "2027-W01-2", "today", "2027-1-5", "0000-01-01", "٢٠٢٧-٠١-٠٥"]
)
def test_a_date_that_is_no_date(player, text):
    answers = [
        player.get(f"/daily/{text}"),
        player.post("/games", daily=text),
        player.get(f"/me?today={text}"),
    ]
    assert {refusal(answer) for answer in answers} == {(400, "invalid")}


@pytest.mark.parametrize("text", ["2025-12-31", "9999-12-31", "0001-01-01"])
def test_dates_without_a_deal(player, tuesday, text):
    assert refusal(player.post("/games", daily=text)) == (404, "not_found")
    assert ok(player.get(f"/daily?month={text[:7]}")) == {"days": []}
    assert player.me(f"?today={text}")["streak"] == {"current": 0, "best": 0}


def test_a_daily_counts_for_the_day_it_began_even_after_the_board_closes(player, tuesday, time_machine):
    time_machine.move_to(at("2027-01-06 11:58"))  # 23:58 at UTC-12
    game = player.play(player.start(daily=tuesday), WIN[:-1])
    time_machine.shift(timedelta(minutes=7))
    assert player.start(daily=tuesday)["id"] == game["id"]
    player.play(game, WIN[-1:])
    assert player.me("?today=2027-01-06")["streak"] == {"current": 1, "best": 1}
    assert ok(player.get(f"/daily/{tuesday}/board"))["you"]["home"] == 51


def test_a_streak_follows_local_dates(player, tuesday, time_machine):
    for now, day in [("2027-01-04 10:30", "05"), ("2027-01-07 10:30", "06"), ("2027-01-07 10:40", "07")]:
        time_machine.move_to(at(now))
        player.play(player.start(daily=f"2027-01-{day}"), WIN)
    streaks = [player.me(f"?today=2027-01-{day}")["streak"] for day in ("07", "08", "09")]
    assert [(streak["current"], streak["best"]) for streak in streaks] == [(3, 3), (3, 3), (0, 3)]


def test_a_second_try_extends_the_streak_but_a_past_date_does_not(player, tuesday):
    player.play(player.start(daily="2027-01-03"), WIN)
    player.resign(player.start(daily=tuesday))
    assert player.me()["streak"]["best"] == 0
    player.play(player.start(daily=tuesday), WIN)
    assert player.me()["streak"] == {"current": 1, "best": 1}
    days = ok(player.get("/daily?month=2027-01"))["days"]
    assert [day["status"] for day in days] == [None, None, "won", None, "won", None]


def test_a_week_of_deals_is_winnable_and_rises(player, solver, time_machine):
    time_machine.move_to(at("2027-02-01 12:00"))
    games = [player.start(daily=f"2027-01-{day}") for day in range(11, 18)]
    assert [game["table"]["draw"] for game in games] == [1, 1, 2, 2, 3, 3, 3]
    assert {player.win(game)["status"] for game in games} == {"won"}


def test_the_secret_decides_a_deal_and_a_stored_one_never_changes(db, solver, settings):
    day = date(2026, 3, 2)
    seed = deals.deal_for(day).seed
    DailyDeal.objects.all().delete()
    assert deals.deal_for(day).seed == seed
    settings.SECRET_KEY = "another key"
    assert deals.deal_for(day).seed == seed
    DailyDeal.objects.all().delete()
    assert deals.deal_for(day).seed != seed
    assert len(seed) == 32


def test_the_first_process_to_store_a_deal_decides_it(db, monkeypatch):
    def slower_process(*args, **options):
        DailyDeal.objects.create(date=date(2026, 3, 2), seed="first", draw=1)
        return "second"

    monkeypatch.setattr(deals.pool, "run", slower_process)
    assert deals.deal_for(date(2026, 3, 2)).seed == DailyDeal.objects.get().seed == "first"


@pytest.mark.slow
def test_a_stored_deal_keeps_its_seed_and_shows_only_a_label_that_it_has_earned(player, solver, time_machine):
    def label(day):
        shown = ok(player.get(f"/daily/{day}"))["difficulty"]
        preview = player.client.get(f"/daily/{day}").content.decode()
        assert ("Hard, draw 3" in preview, ", draw 3, and" in preview) == (bool(shown), bool(shown))
        return shown

    time_machine.move_to(at("2027-01-05 12:00"))
    true, false, other_draw = saturdays = [date(2026, 3, day) for day in (7, 14, 21)]
    assert label(true) == "Hard"
    seed = deals.deal_for(true).seed
    assert label(true) == "Hard"

    DailyDeal.objects.update(fits_plan=None)
    DailyDeal.objects.create(date=false, seed=WON_BY_RANDOM_MOVES, draw=3)
    DailyDeal.objects.create(date=other_draw, seed=seed, draw=1)
    assert [label(day) for day in saturdays] == ["", "", ""]
    deals.grade_stored_deals()
    assert [label(day) for day in saturdays] == ["Hard", "", ""]
    assert [deals.deal_for(day).seed for day in saturdays] == [seed, WON_BY_RANDOM_MOVES, seed]


@pytest.mark.slow
def test_deals_are_prepared_before_their_date_begins(db, solver, time_machine, monkeypatch):
    monkeypatch.setattr(
        "games.web.pool.workers.TIMEOUT", 120
    )  # par must be found, however loaded the machine
    time_machine.move_to(at("2027-01-05 12:00"))
    DailyDeal.objects.create(date=date(2027, 1, 4), seed=golden("a win", 3)[0], draw=3)
    deals.prepare_ahead()
    assert not DailyDeal.objects.filter(fits_plan=None).exists()
    assert sorted(deal.date.day for deal in DailyDeal.objects.all()) == [4, 5, 6, 7, 8]
