"""A first-timer's round."""

from random import Random
from statistics import median

import pytest

from benchmarks.demon_practice import PLAYERS, RULES, rules_met, share_won, simulate
from games.bots.demon import practice
from games.bots.demon.computer import STRENGTHS, plan
from games.rules import demon
from tests.api import ok, refusal
from tests.features.races.demon.matches import assert_replays, column, do, look, own_table, send


@pytest.mark.parametrize("who", ["Newcomer", "Following every mark"])
def test_a_simulated_player_meets_every_rule_and_wins_in_about_a_minute(who):
    rounds = simulate(practice.opening(), PLAYERS[who], 40)

    assert 45_000 < median(each.ms for each in rounds) < 75_000
    assert share_won(rounds) > 0.85
    assert sum(rules_met(practice.opening(), each) == set(RULES) for each in rounds) > 0.8 * len(rounds)


def is_offered_practice(player):
    return '"new_to_demon": true' in player.client.get("/races").text


def test_a_won_practice_round_is_a_real_match_that_counts_for_nothing(player, friend, time):
    assert is_offered_practice(player)
    race = ok(player.post("/races/practice"), 201)
    assert (race["status"], race["practice"], race["rounds"], race["seat"]) == ("countdown", True, 1, 0)
    assert column(race, "strength") == [None, "easy"]
    assert refusal(do(friend, race, "join")) == (409, "race_started")

    time.run(4)
    race, state, luck = look(player, race), practice.opening(), Random(1)
    while state.out is None and own_table(race)["version"] < 500:
        move = plan(state, 0, STRENGTHS["expert"], luck, [0] * len(state.foundations)).move
        race, state = ok(send(player, race, move)), demon.play(state, 0, move)

    assert (race["status"], column(race, "place"), column(race, "wins")) == ("finished", [1, 2], [0, 0])
    assert_replays(player, race)
    assert ok(player.get("/me"))["demon"] == {"played": 0, "won": 0}
    assert ok(player.get("/races"))["results"] == []
    assert refusal(do(player, race, "rematch")) == (403, "forbidden")
    assert not is_offered_practice(player)
    assert is_offered_practice(friend)
