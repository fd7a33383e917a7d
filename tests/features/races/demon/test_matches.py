"""Whole matches: the clock, the scores, and players who leave, merge or are deleted."""

from datetime import datetime
from itertools import pairwise
from random import Random

import pytest
from django.utils import timezone

from games.bots.demon.computer import STRENGTHS
from games.features.operations import pruning
from games.features.races.demon import kind
from games.features.races.demon.clock import Clock
from games.features.races.demon.models import ClockLease, RoundPage
from games.features.races.models import Race, Seat
from games.features.races.presence import renew_presence
from games.features.races.serializers import Viewer
from tests.api import Player, ok, refusal
from tests.features.races.demon.matches import (
    assert_no_card_lost,
    assert_replays,
    column,
    counting_down,
    do,
    eager_move,
    look,
    own_table,
    send,
)


def seconds_until(moment):
    return (datetime.fromisoformat(moment) - timezone.now()).total_seconds()


def prune():
    for rows in pruning.prunable(days=0).values():
        pruning.remove(rows)


@pytest.mark.parametrize("seats", range(2, 7))
def test_no_card_is_lost_or_doubled_in_a_random_match(time, monkeypatch, seats):
    seed, luck, players = f"random {seats}", Random(seats), [Player() for _ in range(seats)]
    monkeypatch.setattr(kind, "random_seed", lambda: seed)
    race = counting_down(*players, rounds=2, draw=1 + seats % 3)
    for seat in Seat.objects.all():
        Seat.objects.filter(pk=seat.pk).update(reserve_size=luck.randint(5, 13))
    time.run(4)
    views, late = [look(player, race) for player in players], 0
    while race["status"] != "finished":
        seat = luck.randrange(seats)
        player, view = players[seat], views[seat]  # each has seen only the answer to their own last move
        answer = send(player, view, eager_move(own_table(view), luck))
        if answer.status_code != 200:
            assert refusal(answer) in {(409, "too_late"), (409, "round_over")}
            late += refusal(answer)[1] == "too_late"
        race = views[seat] = answer.json().get("race", answer.json())
        assert_no_card_lost(race["round"], seed)
        time.run(0.3)
    assert (race["seed"], race["round"]["number"]) == (seed, 2)
    assert late or seats == 2
    assert_replays(Player(), race)
    totals = column(race, "total")
    assert column(race, "place") == [1 + sum(other > total for other in totals) for total in totals]


def test_a_quiet_minute_ends_a_round_and_equal_totals_share_a_place(time, player, friend):
    race, _theirs = time.dealt(player, friend, rounds=2)
    time.run(30)
    race = ok(send(player, race, "1f"))
    time.run(30)
    race = ok(send(player, race, "s"))  # which scores nothing
    assert seconds_until(race["round"]["quiet_until"]) == 30
    time.run(29)
    assert not look(player, race)["round"]["over"]
    time.run(1)
    race = look(player, race)
    shown = race["round"]
    assert (shown["over"], shown["out"], seconds_until(shown["next_at"])) == (True, None, 6)
    assert (column(race, "total"), column(race, "place")) == ([-23, -26], [None, None])
    Seat.objects.update(scores=[-23])
    time.run(66)
    assert Race.objects.get().status == "finished"  # though nobody has looked
    race = look(player, race)
    assert (column(race, "scores"), column(race, "place")) == ([[-23, -26]] * 2, [1, 1])
    assert (race["round"]["next_at"], column(race, "wins")) == (None, [1, 1])
    assert player.me()["demon"] == friend.me()["demon"] == {"played": 1, "won": 1}
    assert player.me()["stats"]["played"] == 0
    rematch = ok(do(player, race, "rematch"))
    assert (rematch["kind"], rematch["rounds"], rematch["round"]) == ("demon", 2, None)


@pytest.mark.parametrize(("first_move", "left"), [("", 40), ("s", 40), ("1f", 60)])
def test_downtime_is_no_part_of_the_quiet_minute(time, player, friend, first_move, left):
    """A move may get in before the clock has started again."""
    race, _theirs = time.dealt(player, friend)
    time.run(20)
    time.skip(3600)
    assert not look(player, race)["round"]["over"]
    if first_move:
        ok(send(player, race, first_move))
    stopped, time.clocks = ClockLease.objects.get(), [Clock()]
    for _ in range(2):  # as if the first to start had been killed before it took the lease
        stopped.save()
        Clock().run_matches()
        assert seconds_until(look(player, race)["round"]["quiet_until"]) == left
    time.run(left + 4)
    assert look(player, race)["round"]["over"]


def test_a_computer_plays_at_its_own_pace_on_one_clock_and_never_hurries(time, player):
    [race] = time.dealt(player, computer="expert", rounds=1)
    [first], second = time.clocks, Clock()
    time.clocks = [second, first]
    time.run(5, step=0.1)
    assert ClockLease.objects.get().holder == first.name
    before = look(player, race)["round"]["tables"][1]["version"]
    assert before >= 2
    time.skip(600)
    time.clocks = [second] * 20
    time.run(0.1)
    assert ClockLease.objects.get().holder == second.name
    assert look(player, race)["round"]["tables"][1]["version"] == before + 1
    time.clocks = [first, second]
    while (race := look(player, race))["status"] != "finished":
        time.run(10, step=0.5)
    [entries] = assert_replays(player, race)["rounds"]
    assert min(b["ms"] - a["ms"] for a, b in pairwise(entries)) >= STRENGTHS["expert"].turn_ms * 0.6
    assert (column(race, "place"), player.me()["demon"]) == ([2, 1], {"played": 1, "won": 0})
    assert Race.objects.get().wake_at is None


def test_a_player_who_leaves_stops_nobody_and_comes_last(time, player, friend):
    mine, theirs = time.dealt(player, friend, rounds=2)
    mine = ok(send(player, mine, "1f 2f"))
    assert column(ok(do(player, mine, "leave")), "status") == ["resigned", "playing"]
    assert refusal(send(player, mine, "s")) == (409, "game_over")
    ok(send(friend, theirs, "s"))
    time.run(66)
    assert look(friend, theirs)["round"]["number"] == 2
    race = ok(do(friend, theirs, "leave"))
    assert (race["status"], column(race, "place"), column(race, "total")) == ("finished", [2, 1], [-46, -52])
    assert ok(do(friend, theirs, "leave")) == race
    assert_replays(player, race)
    Seat.objects.filter(status="won").update(scores=[20, 20])
    assert ok(do(friend, race, "rematch"))["suggestion"] is None


@pytest.mark.parametrize("seconds", [0, 10])
def test_computers_do_not_play_on_alone(time, player, seconds):
    race = counting_down(player, computer="easy")
    time.run(seconds)
    ok(do(player, race, "leave"))
    time.run(4)
    race = look(player, race)
    assert (race["status"], column(race, "place")) == ("finished", [2, 1])
    assert_replays(player, race)


def test_a_match_that_everyone_has_walked_away_from_ends_early(time, player, friend):
    race, _theirs = time.dealt(player, friend, rounds=9)
    time.run(6 * 66)
    race = look(player, race)
    assert (race["status"], race["round"]["number"]) == ("finished", 5)


def test_a_program_is_online_while_it_moves(time, player, friend):
    ok(player.patch("/me", bot=True))
    race, _theirs = time.dealt(player, friend)
    time.run(55)
    assert column(look(friend, race), "online") == [False, False]
    ok(send(player, race, "s"))
    assert column(look(friend, race), "online") == [True, False]


def test_an_open_socket_keeps_its_seat_online_without_the_lock(
    time, player, friend, django_assert_num_queries
):
    race, _theirs = time.dealt(player, friend)
    viewer = Viewer("", Seat.objects.first().player_id)
    renew_presence(race["id"], viewer)
    assert look(friend, race)["revision"] == race["revision"] + 1
    time.run(30)
    with django_assert_num_queries(1):
        renew_presence(race["id"], viewer)
    time.run(25)
    assert column(look(friend, race), "online") == [True, False]


def test_a_linked_device_plays_the_same_seat(time, player, friend):
    race, _theirs = time.dealt(player, friend)
    race, phone = ok(send(player, race, "s")), Player()
    phone.redeem(player.link("player"))
    assert own_table(ok(send(phone, race, "1f")))["home"] == 1


def test_after_a_merge_each_device_keeps_its_seat_and_the_match_counts_once(time, player, friend):
    mine, theirs = time.dealt(player, friend, rounds=1)
    mine = ok(send(player, mine, "1f"))
    friend.redeem(player.link("player"))
    theirs = ok(send(friend, theirs, "2f"))
    assert (theirs["seat"], column(theirs, "you"), column(theirs, "home")) == (1, [True, True], [1, 1])
    assert ok(send(friend, mine, "s", seat=0))["round"]["tables"][0]["version"] == 2
    assert column(ok(do(player, mine, "leave")), "status") == ["resigned", "playing"]
    time.run(60)
    assert player.me()["demon"] == {"played": 1, "won": 1}


def test_a_record_outlasts_pruning_and_follows_merges_export_and_deletion(time, player, friend):
    mine, theirs = time.dealt(player, friend, rounds=1)
    ok(send(player, mine, "1f"))
    ok(send(friend, theirs, "s"))
    time.run(62)
    prune()
    other = Player()
    player.redeem(other.link("player"))
    assert other.me()["demon"] == {"played": 1, "won": 1}
    export = ok(other.get("/me/export"))
    assert [(seat["reserve_size"], seat["scores"]) for seat in export["race_seats"]] == [(13, [-23])]
    assert export["demon_moves"] == [{"race": mine["id"], "rounds": [[{"seat": 0, "move": "1f", "ms": 0}]]}]
    assert other.delete("/me").status_code == 204
    prune()
    race = look(friend, mine)
    assert (column(race, "name")[0], friend.me()["demon"]) == ("A former player", {"played": 1, "won": 0})
    assert_replays(friend, race)
    friend.delete("/me")
    prune()
    assert (Race.objects.count(), RoundPage.objects.count()) == (0, 0)


def test_a_match_goes_on_without_a_deleted_player(time, player, friend):
    _mine, theirs = time.dealt(player, friend)
    player.delete("/me")
    assert column(ok(send(friend, theirs, "s")), "status") == ["resigned", "playing"]
    friend.delete("/me")
    assert Race.objects.get().status == "finished"
