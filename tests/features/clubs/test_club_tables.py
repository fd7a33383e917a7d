"""A club's results, standings, champions and replays."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.features.clubs import scores
from games.features.clubs.points import day_points
from games.models import Attempt, Champion, Club, DailyDeal, MonthScore
from tests.api import RemotePlayer, ok, receive, refusal
from tests.browser.contests import daily_seed
from tests.features.clubs.members import WIN, attempt, id_of, join, read, standings, start_club
from tests.reference import golden


def noon(day, month=1):
    return datetime(2027, month, day, 12, tzinfo=UTC)


def games_shown(player, club, day):
    return {row["name"]: row["game"] for row in read(player, club, f"/daily/{day}")["results"]}


def test_the_points_rule():
    results = [(52, False), (51, False), (1, False), (52, True), (30, True)]
    assert [day_points(*result) for result in results] == [100, 51, 1, 0, 0]


def test_the_day_is_ranked_as_on_the_board_and_games_open_only_after_ones_own(tuesday):
    ada, club = start_club()
    bo, cy = join(club, "Bo"), join(club, "Cy")
    won, partway = attempt(ada, tuesday), attempt(bo, tuesday, WIN[:60], resign=False)
    day = read(cy, club, f"/daily/{tuesday}")["results"]
    board = ok(cy.get(f"/daily/{tuesday}/board"))["results"]
    fields = board[0].keys() - {"name"}  # a club has its own names
    assert [[row[name] for name in fields] for row in day] == [
        [row[name] for name in fields] for row in board
    ]
    assert [row["playing"] for row in day] == [False, True]
    assert [
        each["rank"] for player in (bo, cy) for each in ok(player.get(f"/clubs?date={tuesday}"))["results"]
    ] == [2, None]

    assert games_shown(cy, club, tuesday) == {"Ada": None, "Bo": None}
    assert games_shown(bo, club, tuesday) == {"Ada": None, "Bo": partway["id"]}
    for player in (bo, cy):
        answers = [player.get(f"/games/{won['id']}{path}") for path in ("", "/log", "/access", "/rivals")]
        answers += [player.post(f"/games/{won['id']}/{path}") for path in ("review", "analysis")]
        answers.append(player.post("/games", retry=won["id"]))
        assert set(map(refusal, answers)) == {(404, "not_found")}
        for path in (
            "/me/export",
            "/games?shared=true",
            f"/clubs/{club['id']}/page/{tuesday}",
            f"/daily/{tuesday}",
        ):
            text = player.get(path).text
            assert won["seed"] not in text
            assert won["id"] not in text

    bo.resign(partway)
    assert games_shown(bo, club, tuesday) == {"Ada": won["id"], "Bo": partway["id"]}
    assert bo.read(won)["line"] == won["line"]
    assert refusal(bo.post("/links", kind="watch", game=won["id"])) == (403, "forbidden")
    for private in (ada.start(daily=tuesday), ada.start(seed="own")):
        assert refusal(bo.get(f"/games/{private['id']}")) == (404, "not_found")
    ada.delete(f"/clubs/{club['id']}/members/{id_of(bo, club)}")
    assert (
        refusal(bo.get(f"/games/{won['id']}"))
        == refusal(ada.get(f"/games/{partway['id']}"))
        == (404, "not_found")
    )


def test_a_closed_date_is_open_to_every_member(tuesday, time_machine):
    ada, club = start_club()
    bo, won = join(club, "Bo"), attempt(ada, tuesday)
    time_machine.move_to(noon(6) - timedelta(seconds=30))
    assert games_shown(bo, club, tuesday) == {"Ada": None}
    time_machine.move_to(noon(6))
    assert games_shown(bo, club, tuesday) == {"Ada": bo.read(won)["id"]}


def test_a_month_adds_up_its_days_whenever_a_member_joined(tuesday, time_machine, player):
    ada, club = start_club()
    bo = join(club, "Bo")
    for day in (5, 6, 7):
        time_machine.move_to(noon(day))
        attempt(ada, date(2027, 1, day))
        attempt(player, date(2027, 1, day))
        if day != 6:
            attempt(bo, date(2027, 1, day), WIN if day == 5 else WIN[:-1])
    join(club, "Late", player)
    table = [(1, "Ada", 300, 3, 3), (1, "Late", 300, 3, 3), (3, "Bo", 151, 2, 1)]
    assert standings(bo, club) == table
    time_machine.move_to(noon(20))
    assert standings(bo, club) == table
    assert read(bo, club, f"/members/{id_of(ada, club)}/record") == {"won": 0, "lost": 1, "level": 1}


def test_an_assisted_win_earns_no_point_and_no_title(tuesday, time_machine):
    ada, club = start_club()
    attempt(ada, tuesday)
    Attempt.objects.update(assisted=True)
    scores.renew(Attempt.objects.get().player_id, [date(2027, 1, 1)])
    time_machine.move_to(noon(2, 2))
    assert (standings(ada, club), champions(ada, club)) == ([(1, "Ada", 0, 1, 1)], [])


def test_a_merge_leaves_a_month_of_averages_and_its_champion_in_step(tuesday, time_machine):
    ada, club = start_club()
    bo, cy = join(club, "Bo"), join(club, "Cy")
    for member, average in ((ada, 5.5), (bo, 7.1), (cy, 11.1)):
        attempt(member, tuesday)
        MonthScore.objects.filter(member=id_of(member, club)).update(points=average)
    Club.objects.update(summed_from=date(2027, 2, 1))
    time_machine.move_to(noon(2, 2))
    assert champions(ada, club) == ["Cy"]
    cy.redeem(ada.link("player"))
    assert [row[1:3] for row in standings(ada, club)] == [("Ada", 11.1), ("Bo", 7.1)]
    assert champions(ada, club) == ["Ada"]


def test_dailies_from_before_joining_and_unfinished_ones_count(tuesday, player):
    attempt(player, tuesday)
    ada, club = start_club()
    game = attempt(ada, tuesday, WIN[:-1], resign=False)
    join(club, "Early", player)
    assert standings(ada, club) == [
        (1, "Early", 100, 1, 1),
        (2, "Ada", 51, 1, 0),
    ]
    record = f"/members/{id_of(player, club)}/record"
    assert read(ada, club, record) == {"won": 0, "lost": 0, "level": 0}
    ada.resign(game)
    assert read(ada, club, record) == {"won": 0, "lost": 1, "level": 0}


def test_a_champion_is_named_once_the_month_has_ended_everywhere_and_keeps_the_title(tuesday, time_machine):
    seed, draw, _ = golden("a win", 3)
    DailyDeal.objects.create(date=date(2027, 1, 31), seed=seed, draw=draw)
    time_machine.move_to(noon(31))
    ada, club = start_club()
    bo = join(club, "Bo")
    attempt(bo, "2027-01-31", WIN[:-1])
    time_machine.move_to(noon(1, 2) - timedelta(hours=1))
    assert read(bo, club, "/page/2027-02-01")["champions"] == []
    attempt(ada, "2027-01-31")
    time_machine.move_to(noon(3, 4))
    cy = join(club, "Cy")
    assert [row[1] for row in standings(cy, club)] == ["Ada", "Bo"]
    ada.delete("/me")
    [champion] = read(cy, club, "/page/2027-04-03")["champions"]
    assert (champion["month"], champion["name"], champion["points"]) == (
        "2027-01",
        None,
        100,
    )


def champions(player, club):
    return [row["name"] for row in read(player, club, "/page/2027-01-05")["champions"]]


@pytest.fixture
def crowned_early(tuesday, time_machine):
    """Bo leads January when the clock steps into March and back."""
    ada, club = start_club()
    attempt(bo := join(club, "Bo"), tuesday)
    attempt(ada, tuesday, WIN[:40])
    time_machine.move_to(noon(5, 3))
    assert champions(ada, club) == ["Bo"]
    time_machine.move_to(noon(6))
    return ada, bo, club


@pytest.mark.parametrize("looked_meanwhile", [True, False])
def test_a_title_given_by_a_wrong_clock_goes_to_the_real_winner(
    crowned_early, time_machine, looked_meanwhile
):
    ada, bo, club = crowned_early
    if looked_meanwhile:
        assert champions(ada, club) == ok(bo.get("/me/export"))["club_titles"] == []
    attempt(ada, "2027-01-06")
    time_machine.move_to(noon(2, 2))
    assert [len(ok(each.get("/me/export"))["club_titles"]) for each in (ada, bo)] == [1, 0]
    assert champions(ada, club) == ["Ada"]


def test_a_member_who_leaves_before_the_month_ends_keeps_no_early_title(crowned_early, time_machine):
    ada, bo, club = crowned_early
    bo.delete("/me")
    time_machine.move_to(noon(2, 2))
    assert champions(ada, club) == ["Ada"]


def test_deciding_again_repairs_a_stored_title_but_gives_away_no_leavers(crowned_early, time_machine):
    ada, bo, club = crowned_early
    time_machine.move_to(noon(2, 2))
    Champion.objects.update(member=id_of(ada, club))
    MonthScore.objects.update(decided=False)  # as after an upgrade
    assert champions(ada, club) == ["Bo"]
    bo.delete("/me")
    time_machine.move_to(noon(6))  # a clock can step back, too
    assert champions(ada, club) == []
    attempt(ada, "2027-01-06", WIN[:10])
    time_machine.move_to(noon(3, 2))
    assert champions(ada, club) == [None]


def test_a_member_who_joined_by_a_wrong_clock_still_scores(tuesday, time_machine):
    ada, club = start_club()
    time_machine.move_to(noon(5, 6))
    bo = join(club, "Bo")
    time_machine.move_to(noon(5))
    attempt(bo, tuesday)
    assert [row[1:3] for row in standings(ada, club)] == [("Bo", 100), ("Ada", 0)]


@pytest.mark.parametrize("month", ["0001-01", "2026-12", "2030-01", "9999-12"])
def test_a_month_outside_the_clubs_life_is_empty(tuesday, month):
    ada, club = start_club()
    assert standings(ada, club, month) == []
    assert refusal(ada.get(f"/clubs/{club['id']}/standings?month={month}x")) == (400, "invalid")


def test_the_page_takes_the_same_queries_however_many_have_played(tuesday):
    (ada, club), counts = start_club(), []
    for names in ("B", "CDEFGH"):
        for name in names:
            attempt(join(club, name), tuesday, WIN[:40])
        with CaptureQueriesContext(connection) as queries:
            read(ada, club, f"/page/{tuesday}")
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 7


def test_open_sockets_follow_the_club_and_close_for_a_member_who_is_removed(server):
    day = datetime.now(UTC).date().isoformat()
    seed = daily_seed(server, day)
    ada, bo = RemotePlayer(server), RemotePlayer(server)
    club = ok(ada.post("/clubs", name="Live", member_name="Ada"))
    path = f"/ws/clubs/{club['id']}/{day}"
    with pytest.raises(InvalidStatus):
        bo.socket(path)
    with ada.socket(path) as adas:
        receive(adas)
        join(club, "Bo", bo)
        with bo.socket(path) as bos:
            assert [each["you"] for each in receive(bos)["page"]["club"]["members"]] == [False, True]
            game = ada.win(ada.start(daily=day), seed)
            [row] = receive(bos, lambda push: push["page"]["standings"]["results"][0]["won"])["page"][
                "daily"
            ]["results"]
            assert (row["home"], row["game"]) == (52, None)
            bo.resign(bo.start(daily=day))
            assert receive(bos, lambda push: push["page"]["daily"]["finished"])["page"]["daily"]["results"][
                0
            ]["game"]
            with bo.socket(f"/ws/games/{game['id']}") as watching:
                receive(watching)
                ada.delete(f"/clubs/{club['id']}/members/{id_of(bo, club)}")
                for socket in (bos, watching):
                    with pytest.raises(ConnectionClosed, match="4403"):
                        receive(socket, lambda push: False)
        assert receive(
            adas, lambda push: len(push["page"]["club"]["members"]) == 1 and push["page"]["daily"]["results"]
        )


def test_joining_again_changes_no_points(tuesday, time_machine):
    _, club = start_club()
    bo = join(club, "Bo")
    attempt(bo, tuesday)
    time_machine.move_to(noon(19))
    before = standings(bo, club)
    bo.delete(f"/clubs/{club['id']}/members/{id_of(bo, club)}")
    join(club, "Bo", bo)
    assert standings(bo, club) == before
    assert before[0][2] == 100


def test_only_those_who_can_play_or_could_have_are_absent(tuesday, time_machine):
    ada, club = start_club()
    bo = join(club, "Bo")
    attempt(bo, tuesday, ["s"])
    assert read(bo, club, f"/daily/{tuesday}")["absent"] == [id_of(ada, club)]
    time_machine.move_to(noon(12))
    join(club, "Cy")
    assert read(bo, club, "/daily/2027-01-09")["absent"] == [id_of(ada, club), id_of(bo, club)]


def test_a_member_does_not_see_who_took_up_anothers_challenge(tuesday, friend):
    ada, club = start_club()
    bo, game = join(club, "Bo"), attempt(ada, tuesday)
    attempt(bo, tuesday)
    friend.play(friend.redeem(ada.link("challenge", game))["game"], WIN)
    path = f"/games/{game['id']}/rivals"
    assert [len(ok(player.get(path))["results"]) for player in (ada, bo)] == [2, 1]
