"""One request's moves: which are kept, and what the sender is told."""

import json
from random import Random

import pytest

from games.bots.demon.computer import STRENGTHS, plan
from games.features.races.demon import moves, saving
from games.features.races.models import Race
from games.rules import demon
from tests.api import Player, ok, refusal
from tests.features.races.demon.matches import SEED, column, counting_down, do, look, own_table, send


def line_out():
    """The moves by which seat 0 empties its reserve in round 1, if nobody else moves."""
    state, line, luck = demon.deal(SEED, 1, 1, [13, 13]), [], Random(1)
    while state.out is None:
        line.append(plan(state, 0, STRENGTHS["expert"], luck, [0] * len(state.foundations)).move)
        state = demon.play(state, 0, line[-1])
        assert len(line) < 490
    return " ".join(line)


def test_a_match_is_dealt_by_the_rules(time, player, friend):
    race = counting_down(player, friend)
    assert (race["kind"], race["rounds"], race["round"], race["game"]) == ("demon", 3, None, None)
    assert refusal(do(player, race, "moves", round=1, version=0, moves=["s"])) == (409, "race_not_started")
    time.skip(4)
    race = look(friend, race)
    shown, pack = race["round"], demon.pack_for(SEED, 1, 0)
    assert (race["status"], race["seed"], race["game"], race["seat"]) == ("running", None, None, 1)
    assert (shown["number"], shown["of"], shown["over"], shown["foundations"]) == (1, 3, False, [])
    assert shown["tables"][0] == {
        "version": 0,
        "columns": [["AS"], ["2S"], ["TS"], ["4S"]],
        "reserve": {"count": 13, "top": pack[12]},
        "stock": list(pack[17:][::-1]),
        "waste": [],
        "taken": False,
        "home": 0,
        "points": -26,
        "legal": ["1f", "s"],
    }
    assert shown == look(Player(), race)["round"]
    assert (column(race, "reserve_size"), column(race, "total")) == ([13, 13], [0, 0])


def test_a_rivals_move_changes_what_is_legal_and_makes_nothing_stale(time, player, friend):
    mine, theirs = time.dealt(player, friend)
    after = ok(send(player, mine, "1f"))
    assert after == look(player, mine)
    assert after["revision"] == mine["revision"] + 1
    assert (column(after, "home"), column(after, "reserve")) == ([1, 0], [12, 13])
    assert "2f" in after["round"]["tables"][1]["legal"]
    shown = ok(send(friend, theirs, "2f"))["round"]
    assert (shown["foundations"], shown["owners"]) == (["2S"], [1])


@pytest.mark.parametrize("kept", [0, 2])
def test_a_card_that_is_too_late_drops_itself_and_the_rest(time, player, friend, kept):
    mine, theirs = time.dealt(player, friend)
    ok(send(player, mine, "1f 2f"))
    answer = send(friend, theirs, "s " * kept + "2f s")
    assert refusal(answer) == (409, "too_late")
    error, race = answer.json()["error"], answer.json()["race"]
    assert (error["index"], error["seat"], own_table(race)["version"]) == (kept, 0, kept)
    assert race == look(friend, race)


def test_the_loser_of_a_dead_heat_is_too_late(time, player, friend, monkeypatch):
    mine, theirs = time.dealt(player, friend)
    mine, save = ok(send(player, mine, "1f")), saving.save

    def overtaken(*arguments):
        monkeypatch.setattr(saving, "save", save)
        ok(send(friend, theirs, "2f"))
        return save(*arguments)

    monkeypatch.setattr(saving, "save", overtaken)
    answer = send(player, mine, "2f")
    assert (refusal(answer), answer.json()["error"]["seat"]) == ((409, "too_late"), 1)
    assert column(look(player, mine), "home") == [1, 1]


@pytest.mark.parametrize("move", ["2f", "3f", "12", "undo", "redo", "S1", "12:3", "wf"])
def test_an_illegal_move_drops_them_all(time, player, friend, move):
    _mine, theirs = time.dealt(player, friend)
    answer = send(friend, theirs, f"s {move}")
    assert (refusal(answer), answer.json()["error"]["index"]) == ((422, "illegal_move"), 1)
    assert look(friend, theirs) == theirs


@pytest.mark.parametrize("guess", ["rf", "r3", "r4", "r1"])
def test_a_refused_request_tells_nothing_of_a_card_that_it_would_have_turned_up(time, player, friend, guess):
    mine, _theirs = time.dealt(player, friend)
    stored, hidden = Race.objects.get().round, demon.pack_for(SEED, 1, 0)[:12]
    answers = []
    for first in range(12):
        Race.objects.update(round=stored.replace("".join(hidden), "".join(hidden[first:] + hidden[:first])))
        answers.append(send(player, mine, f"1f {guess} undo").json())
    assert answers == [answers[0]] * 12
    assert (answers[0]["error"]["code"], answers[0]["error"]["index"]) == ("illegal_move", 1)


def test_a_resend_is_applied_once_and_any_other_version_is_stale(time, player, friend):
    mine, theirs = time.dealt(player, friend)
    later = ok(send(player, mine, "1f s"))
    ok(send(friend, theirs, "s " * 500))
    later = ok(send(player, later, "2f"))
    assert Race.objects.get().round_pages.exists()
    for line, version in (("1f s", 0), ("1f", 0), ("s 2f", 1)):
        assert ok(send(player, mine, line, version=version)) == later
    for line, changes in (("s", {}), ("1f s 2f s", {}), ("s", {"version": 4}), ("s", {"round": 2})):
        answer = send(player, mine, line, **changes)
        assert (refusal(answer), answer.json()["race"]) == ((409, "stale"), later)


def test_moves_after_the_end_of_their_round_are_dropped(time, player, friend):
    mine, theirs = time.dealt(player, friend, draw=1, rounds=2)
    line = line_out()
    ended = ok(send(player, mine, f"{line} s s"))
    shown = ended["round"]
    assert (shown["over"], shown["out"], own_table(ended)["version"]) == (True, 0, len(line.split()))
    assert [table["legal"] for table in shown["tables"]] == [[], []]
    assert column(ended, "total") == [own_table(ended)["home"], -26]
    for number in (1, 2):
        assert ok(send(player, mine, f"{line} s s"))["round"]["number"] == number
        for answer in (send(friend, theirs, "s"), send(player, ended, "s")):
            assert (refusal(answer), answer.json()["race"]["round"]["number"]) == (
                (409, "round_over"),
                number,
            )
        time.skip(6)
    assert own_table(look(friend, theirs))["version"] == 0


def test_bad_requests_are_refused_with_their_cause(time, player, friend, monkeypatch):
    mine, _theirs = time.dealt(player, friend)
    for changes in (
        {"moves": []},
        {"moves": ["x"]},
        {"round": 0},
        {"version": "0"},
        {"seat": 6},
        {"ms": [1]},
    ):
        assert refusal(send(player, mine, "s", **changes)) == (400, "invalid"), changes
    for sender, changes in ((Player(), {}), (player, {"seat": 1}), (player, {"seat": 5})):
        assert refusal(send(sender, mine, "s", **changes)) == (403, "forbidden")
    assert refusal(send(player, {**mine, "id": "unknown"}, "s")) == (404, "not_found")
    monkeypatch.setattr(moves, "LONGEST_LOG", 8)
    ok(send(player, mine, "s s"))
    time.run(66)
    mine = look(player, mine)
    assert refusal(send(player, mine, "s s s")) == (422, "game_too_long")
    Race.objects.update(kind="race")
    assert (
        refusal(send(player, mine, "s"))
        == refusal(player.get(f"/races/{mine['id']}/log"))
        == (400, "invalid")
    )


@pytest.mark.parametrize(
    "terms",
    [
        {"rounds": 0},
        {"rounds": 10},
        {"difficulty": "easy"},
        {"time_limit": 60},
        {"kind": "race", "rounds": 2},
    ],
)
def test_terms_that_do_not_fit_the_kind_are_refused(player, terms):
    answer = player.post("/races", **{"kind": "demon", **terms})
    assert refusal(answer) == (400, "invalid")
    assert list(terms)[-1] in answer.json()["error"]["message"]


def test_a_table_has_six_seats(player):
    race = ok(player.post("/races", kind="demon"))
    for _ in range(5):
        ok(do(Player(), race, "join"))
    assert refusal(do(Player(), race, "join")) == (409, "race_full")


def test_a_move_takes_three_queries_however_long_the_round(
    time, player, friend, django_assert_num_queries, monkeypatch
):
    monkeypatch.setattr(saving, "monotonic", lambda: 0)
    mine, _theirs = time.dealt(player, friend)
    for _ in range(3):
        mine = ok(send(player, mine, "s " * 500))
        with django_assert_num_queries(3):
            mine = ok(send(player, mine, "s"))
    assert len(Race.objects.get().round) < 1000


def test_no_route_shows_a_face_down_card_before_the_end(time, player, friend):
    """Only the hidden cards differ between the two readings."""
    mine, _theirs = time.dealt(player, friend, rounds=2)
    paths = [f"/races/{mine['id']}{more}" for more in ("", "/log")] + [
        "/races",
        "/me",
        "/me/export",
        "/games",
    ]

    def everything():
        pages = [player.client.get(f"/races/{mine['id']}").context["boot"]]
        answers = [*(player.get(path) for path in paths), send(player, mine, "s", version=9)]
        return json.dumps([pages, *(answer.json() for answer in answers)], default=str)

    before, race = everything(), Race.objects.get()
    stored = race.round
    for seat in (0, 1):
        hidden = demon.pack_for(SEED, 1, seat)[:12]
        stored = stored.replace("".join(hidden), "".join(hidden[::-1]))
    assert stored != race.round
    Race.objects.update(seed="another", round=stored)
    assert everything() == before
    assert refusal(player.get(paths[1])) == (403, "forbidden")
