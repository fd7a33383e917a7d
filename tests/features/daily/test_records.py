"""A daily result after a merge, and after its board has closed."""

from datetime import date, timedelta

import pytest

from games.features.daily.calendar import closes_at
from tests.api import ok
from tests.reference import golden

WIN = golden("a win", 3)[2]


def board(player, day):
    return [(row["home"], row["you"]) for row in ok(player.get(f"/daily/{day}/board"))["results"]]


def in_calendar(player, day):
    [found] = [each for each in ok(player.get(f"/daily?month={day[:7]}"))["days"] if each["date"] == day]
    return found["status"], found["late"], found["streak"]


@pytest.mark.parametrize("swap", [False, True])
def test_linking_keeps_a_win_over_an_earlier_attempt_with_no_card_move(player, friend, tuesday, swap):
    untouched = player.start(daily=tuesday)
    won = friend.play(friend.start(daily=tuesday), WIN)
    giver, taker = (friend, player) if swap else (player, friend)
    link = giver.link("player")
    assert ok(taker.post("/links/preview", token=link["token"]))["dropped"] == []
    taker.redeem(link)
    assert board(player, tuesday) == [(52, True)]
    assert [(game["ranked"], game["competing"]) for game in map(player.read, (won, untouched))] == [
        (True, False),
        (False, False),
    ]


def test_the_preview_says_which_result_is_dropped_and_which_name_stays(player, friend, tuesday):
    begun_first, moved_first = player.start(daily=tuesday), friend.start(daily=tuesday)
    stays = friend.resign(friend.play(moved_first, WIN[:60]))
    won = player.play(begun_first, WIN)
    ok(friend.patch("/me", name="Bea"))
    link = player.link("player")

    preview = ok(friend.post("/links/preview", token=link["token"]))
    friend.redeem(link)

    assert preview["dropped"] == [{"date": tuesday, "home": 52, "card_moves": won["card_moves"]}]
    assert preview["merged_name"] == player.me()["name"] == "Bea"
    assert board(player, tuesday) == [(stays["table"]["home"], True)]


def test_an_attempt_that_outlasts_its_board_is_ranked_until_it_is_played_on(
    player, friend, tuesday, time_machine
):
    game, in_time = (
        player.play(player.start(daily=tuesday), WIN[:60]),
        friend.play(friend.start(daily=tuesday), WIN),
    )
    time_machine.move_to(closes_at(date.fromisoformat(tuesday)) + timedelta(seconds=1))
    at_closing, played_on = player.read(game), player.play(game, WIN[60:])
    assert [(each["ranked"], each["late"]) for each in (at_closing, played_on)] == [
        (True, True),
        (False, True),
    ]
    assert friend.read(in_time) == in_time
    assert (in_calendar(player, tuesday), in_calendar(friend, tuesday)) == (
        ("won", True, True),
        ("won", False, True),
    )


def test_a_past_daily_is_won_late_and_is_no_streak_day(player, tuesday):
    player.play(player.start(daily="2027-01-01"), WIN)
    assert in_calendar(player, "2027-01-01") == ("won", True, False)
    assert player.me()["streak"]["best"] == 0


def test_a_challenge_says_that_it_was_unranked_and_which_result_it_will_take(player, friend, tuesday):
    first = player.resign(player.start(daily=tuesday))
    second = player.play(player.start(daily=tuesday), WIN)
    own = friend.resign(friend.play(friend.start(daily=tuesday), WIN[:60]))
    preview = ok(friend.post("/links/preview", token=player.link("challenge", second)["token"]))
    assert (preview["result"]["ranked"], preview["attempt"]["home"]) == (False, own["table"]["home"])
    daily = ok(player.get(f"/daily/{tuesday}"))
    assert (daily["game"], daily["win"]) == (first["id"], second["id"])


def test_two_friends_who_challenge_each_other_on_one_daily_meet_once(player, friend, tuesday):
    games = [who.resign(who.start(daily=tuesday)) for who in (player, friend)]
    friend.redeem(player.link("challenge", games[0]))
    player.redeem(friend.link("challenge", games[1]))
    rivals = ok(player.get(f"/games/{games[0]['id']}/rivals"))
    assert (len(rivals["results"]), len(rivals["challenges"])) == (2, 1)
