"""The host's choices in the lobby, head starts, suggestions and the series."""

from datetime import datetime, timedelta
from unittest.mock import Mock

import pytest

from games.bots.jobs import recording_in_steps
from games.core.solving.pool import pool
from games.features.races import recordings
from games.features.races.demon.kind import end_round
from games.features.races.demon.live import LiveRound
from games.features.races.head_starts import Effort, Run, effort_of, even_head_starts
from games.features.races.late_computers import give_computers_their_games
from games.features.races.models import Race, Seat
from games.features.races.room import COUNTDOWN, locked, read_room
from games.features.races.runs import runs_of
from games.rules.deal import deal, deck_for
from games.rules.line import Line
from games.solver.steps import run_to_end
from games.web.errors import Busy
from tests.api import Player, ok, refusal
from tests.features.races import test_races
from tests.features.races.test_races import SEED, WIN, column, do, lobby, look

clock = test_races.clock
FIRST_FEW = WIN[: [index for index, move in enumerate(WIN) if move != "s"][9]]


def give(host, race, index, **handicap):
    return host.patch(f"/races/{race['id']}/seats/{look(host, race)['seats'][index]['id']}", **handicap)


def add(host, race, computer):
    return host.post(f"/races/{race['id']}/seats", computer=computer)


def begin(clock, race, *players):
    for player in players:
        look(player, race)
    ok(do(players[0], race, "start"))
    clock.shift(COUNTDOWN)
    return [player.read({"id": look(player, race)["game"]}) for player in players]


def won_by(clock, race, winner, *others):
    """The host is the winner. The others make their first few moves in the same time."""
    games = begin(clock, race, winner, *others)
    clock.shift(60)
    winner.play(games[0], WIN)
    for player, game in zip(others, games[1:], strict=True):
        player.resign(player.play(game, FIRST_FEW))
    return look(winner, race)


def check_computers_play_the_deal(race):
    stored = Race.objects.get(pk=race["id"])
    for seat in stored.seats.filter(kind="computer"):
        assert (
            Line.from_text(seat.line).played_from(deal(stored.seed, stored.draw)).home == seat.script[-1][1]
        )


def game_of(seat):
    return run_to_end(recording_in_steps(seat.race.seed, seat.race.draw, seat.strength, seat.public_id))


def test_only_the_host_sets_anything_and_only_in_the_lobby(player, friend):
    race = lobby(player, friend)

    def attempts(who):
        answers = add(who, race, "easy"), give(who, race, 1, head_start=5), do(who, race, "suggestion")
        return {refusal(answer) for answer in (*answers, who.patch(f"/races/{race['id']}", time_limit=60))}

    assert attempts(friend) == attempts(Player()) == {(403, "forbidden")}
    ok(do(player, race, "start"))
    assert attempts(player) == {(409, "race_started")}


def test_bad_choices_are_refused_by_name(player):
    race = lobby(player)
    path = f"/races/{race['id']}"
    for field, answer in (
        ("head_start", give(player, race, 0, head_start=-1)),
        ("head_start", give(player, race, 0, head_start=601)),
        ("head_start", give(player, race, 0, head_start="5")),
        ("reserve_size", give(player, race, 0, reserve_size=7)),
        ("rounds", player.patch(path, rounds=3)),
        ("draw", player.patch(path, draw=4)),
        ("difficulty", player.patch(path, difficulty="")),
        ("computer", add(player, race, "genius")),
    ):
        assert refusal(answer) == (400, "invalid")
        assert field in answer.json()["error"]["message"]
    assert refusal(player.patch(f"{path}/seats/nobody", head_start=5)) == (404, "not_found")
    assert refusal(do(player, race, "suggestion")) == (404, "not_found")
    assert look(player, race)["revision"] == race["revision"]


def test_computers_fill_the_lobby_and_follow_a_change_of_deal(solver, player):
    race = lobby(player)
    for _ in range(7):
        shown = ok(add(player, race, "easy"))
    assert column(shown, "name")[1:3] == ["Computer (easy)", "Computer (easy) 2"]
    assert len({str(seat.script) for seat in Seat.objects.filter(kind="computer")}) == 7
    assert refusal(add(player, race, "easy")) == (409, "race_full")
    changed = ok(player.patch(f"/races/{race['id']}", draw=1, difficulty="easy", time_limit=300))
    assert (changed["draw"], changed["difficulty"], changed["time_limit"]) == (1, "easy", 300)
    assert column(changed, "id") == column(shown, "id")
    assert Race.objects.get().seed != SEED
    check_computers_play_the_deal(race)
    assert ok(player.patch(f"/races/{race['id']}", difficulty=None))["difficulty"] is None


def test_a_computer_that_is_added_while_the_deal_changes_plays_the_new_deal(solver, player, monkeypatch):
    race, of_computer = lobby(player), recordings.of_computer

    def overtaken(*arguments):
        monkeypatch.setattr(recordings, "of_computer", of_computer)
        ok(player.patch(f"/races/{race['id']}", draw=1, difficulty="easy"))
        return of_computer(*arguments)

    monkeypatch.setattr(recordings, "of_computer", overtaken)
    assert column(ok(add(player, race, "medium")), "kind") == ["player", "computer"]
    check_computers_play_the_deal(race)


def test_a_recording_is_raced_on_its_own_deal_and_from_a_level_start(player, friend):
    game = friend.resign(friend.start(deck=list(deck_for(SEED))))
    race = lobby(player, challenge=friend.link("challenge", game)["token"])
    path = f"/races/{race['id']}"
    assert refusal(player.patch(path, draw=1)) == refusal(add(player, race, "easy")) == (400, "invalid")
    assert refusal(give(player, race, 0, head_start=30)) == (400, "invalid")
    assert ok(player.patch(path, time_limit=60))["time_limit"] == 60


def test_the_others_wait_out_a_head_start_and_one_clock_places_them(player, friend, clock):
    race = lobby(player, friend)
    ok(give(player, race, 0, head_start=10))
    assert column(ok(give(player, race, 1, head_start=40)), "head_start") == [10, 40]
    mine, theirs = begin(clock, race, player, friend)
    shown = look(Player(), race)
    start = datetime.fromisoformat(shown["starts_at"])
    times = [*column(shown, "starts_at"), shown["ends_at"]]
    assert [(datetime.fromisoformat(each) - start).seconds for each in times] == [30, 0, 930]
    clock.shift(timedelta(seconds=30, milliseconds=-1))
    assert refusal(player.try_moves(mine, ["s"])) == (409, "race_not_started")
    friend.play(theirs, WIN)
    clock.shift(timedelta(seconds=5, milliseconds=1))
    assert player.play(mine, WIN)["seconds"] == 5
    shown = look(player, race)
    assert (column(shown, "place"), column(shown, "seconds")) == ([2, 1], [35, 29.999])


def test_a_computer_waits_too(solver, player, clock):
    race = lobby(player, computer="hard")
    first_step_ms = Seat.objects.get(kind="computer").script[0][0]
    ok(give(player, race, 0, head_start=100))
    begin(clock, race, player)
    clock.shift(timedelta(seconds=100, milliseconds=first_step_ms - 1))
    waiting = look(player, race)["seats"][1]
    clock.shift(timedelta(milliseconds=1))
    moved = look(player, race)["seats"][1]
    assert (waiting["home"], waiting["reserve"]) == (1, 13) != (moved["home"], moved["reserve"])


def test_a_series_keeps_its_score_and_handicaps_even_for_one_who_misses_a_race(player, friend, clock):
    third = Player()
    race = lobby(player, friend, third, time_limit=300)
    ok(give(player, race, 0, head_start=20))
    assert column(won_by(clock, race, player, friend, third), "wins") == [1, 0, 0]
    second = ok(do(friend, race, "rematch"))
    assert (column(second, "wins"), column(second, "head_start")) == ([0, 1, 0], [0, 20, 0])
    assert column(won_by(clock, second, friend, third), "wins") == [1, 0]
    last = ok(do(third, second, "rematch"))
    last = ok(do(player, last, "join"))
    assert (column(last, "wins"), column(last, "head_start")) == ([0, 1, 1], [0, 0, 20])
    assert last["time_limit"] == 300

    players = third, friend, player
    for who, game in zip(players, begin(clock, last, *players), strict=True):
        who.resign(game)
    dead_heat = look(player, last)
    assert (column(dead_heat, "wins"), dead_heat["status"]) == ([0, 1, 1], "finished")
    assert ok(do(player, last, "rematch"))["suggestion"] is None
    assert column(ok(do(player, lobby(friend), "join")), "wins") == [0, 0]


def test_a_lopsided_race_suggests_a_head_start_and_an_easy_deal(solver, player, friend, clock):
    race = lobby(player, friend, draw=3)
    won_by(clock, race, player, friend)
    rematch = ok(do(friend, race, "rematch"))
    suggestion = look(Player(), rematch)["suggestion"]
    loser, winner = (suggestion["handicaps"][seat] for seat in column(rematch, "id"))
    assert (suggestion["difficulty"], winner, column(rematch, "head_start")) == ("easy", 0, [0, 0])
    assert 60 < loser <= 600
    taken = ok(do(friend, rematch, "suggestion"))
    assert (taken["difficulty"], column(taken, "head_start"), taken["suggestion"]) == (
        "easy",
        [loser, 0],
        None,
    )


def test_a_suggestion_recalls_the_earlier_races_of_the_series(solver, player, friend, clock):
    first = lobby(player, friend)
    won_by(clock, first, player, friend)
    second = ok(do(player, first, "rematch"))
    for who, game in zip((player, friend), begin(clock, second, player, friend), strict=True):
        who.resign(game)
    room = read_room(second["id"])
    assert [[each.card_moves for each in run.efforts] for run in runs_of(room.race, room.seats)] == [
        [len(moves) - moves.count("s")] for moves in (WIN, FIRST_FEW)
    ]
    room.race.draw = 1 + room.race.draw % 3
    assert [run.efforts for run in runs_of(room.race, room.seats)] == [[], []]


def test_a_close_race_suggests_nothing(player, friend, clock):
    race = lobby(player, friend)
    mine, theirs = begin(clock, race, player, friend)
    clock.shift(60)
    theirs = friend.play(theirs, WIN[:-3])
    player.play(mine, WIN)
    friend.resign(theirs)
    assert ok(do(friend, race, "rematch"))["suggestion"] is None


def test_racing_demon_has_reserve_sizes_and_suggests_others(player, friend, clock):
    race = lobby(player, friend, kind="demon", rounds=3)
    for refused in ({"head_start": 5}, {"reserve_size": 4}, {"reserve_size": 21}):
        assert refusal(give(player, race, 1, **refused)) == (400, "invalid")
    ok(give(player, race, 1, reserve_size=5))
    ok(player.patch(f"/races/{race['id']}", rounds=1, draw=1))
    ok(do(player, race, "start"))
    clock.shift(COUNTDOWN)
    assert [table["reserve"]["count"] for table in look(friend, race)["round"]["tables"]] == [13, 5]
    assert refusal(friend.get(f"/races/{race['id']}/tables")) == (403, "forbidden")
    with locked(race["id"]) as room:  # nobody has moved, so the smaller reserve wins
        end_round(room, LiveRound.of(room.race))
    rematch = ok(do(player, race, "rematch"))
    assert (rematch["kind"], rematch["rounds"], rematch["draw"]) == ("demon", 1, 1)
    assert (column(rematch, "reserve_size"), column(rematch, "wins")) == ([13, 5], [0, 1])
    usual, evened = column(ok(do(player, rematch, "suggestion")), "reserve_size")
    assert 5 < evened < usual == 13


def test_a_computer_takes_its_seat_while_the_solver_warms_up(solver, player, monkeypatch):
    def warming_up(*arguments, **options):
        raise Busy

    with monkeypatch.context() as cold:
        cold.setattr(pool, "run", warming_up)
        race = lobby(player, computer="hard")
        ok(add(player, race, "medium"))
        ok(do(player, race, "start"))
        give_computers_their_games()
    assert list(Seat.objects.filter(kind="computer").values_list("line", flat=True)) == ["", ""]
    give_computers_their_games()
    check_computers_play_the_deal(race)
    for seat in Seat.objects.filter(kind="computer"):
        assert seat.line == Line.of(move for move, _ms in game_of(seat)).text()
        assert len(seat.line_ms) == len(seat.line.split())


@pytest.mark.parametrize(("head_start", "begins_at"), [(0, 20), (30, 30)])
def test_a_computer_whose_game_comes_late_begins_it_then(
    solver, player, friend, clock, monkeypatch, head_start, begins_at
):
    with monkeypatch.context() as cold:
        cold.setattr(pool, "run", Mock(side_effect=Busy))
        race = lobby(player, friend, computer="hard")
    for index in (0, 2):
        ok(give(player, race, index, head_start=head_start))
    mine, _theirs = begin(clock, race, player, friend)
    clock.shift(20)
    player.resign(mine)
    assert ok(player.get(f"/races/{race['id']}/tables"))["tables"][0]["table"]["waste"] == []
    give_computers_their_games()
    seat = Seat.objects.get(kind="computer")
    assert (seat.course, seat.script[-1][0]) == (
        [],
        1000 * begins_at + sum(ms for _move, ms in game_of(seat)),
    )
    assert seat.script[-1][0] == 1000 * head_start + seat.line_ms[-1]
    clock.shift(seat.script[0][0] / 1000)
    look(player, race)
    assert len(Seat.objects.get(pk=seat.pk).script) < len(seat.script)


def test_an_effort_adds_the_moves_that_are_lacking_and_leaves_out_the_turning_of_a_stuck_player():
    steps, times = ["s3", "wf", "rf", "1f", "2f", "s90"], [4000, 5000, 6000, 7000, 12000, 99000]
    assert effort_of(steps, times, cleared=False) == (4, 2, 12 + 66 * 2)
    assert effort_of(steps, times, cleared=True) == (4, 2, 12)
    assert effort_of(["s3", "wf"], [4000, 5000], cleared=False) is None


CLEARED, BEHIND = [(100_000, 52)], [(90_000, 20)]


def needs(*seconds):
    return [Effort(70, each / 100, each) for each in seconds]


@pytest.mark.parametrize(
    ("runs", "even"),
    [
        ([Run(0, CLEARED, needs(200)), Run(0, BEHIND, needs(400)), Run(0, BEHIND, needs(300))], [0, 160, 70]),
        ([Run(0, CLEARED, needs(200)), Run(0, BEHIND, needs(300, 500))], [0, 160]),  # the series counts
        ([Run(0, CLEARED, needs(100)), Run(0, BEHIND, needs(2000))], [0, 600]),  # the wait is capped
        ([Run(0, BEHIND, needs(1200)), Run(0, [], needs(2000))], [0, 450]),  # the time limit comes first
        ([Run(200, CLEARED, needs(300)), Run(0, BEHIND, needs(200))], [70, 0]),  # the head start was too long
        ([Run(50, CLEARED, needs(400)), Run(0, BEHIND, needs(200))], [50, 0]),  # the quicker one got stuck
        ([Run(0, CLEARED, needs(200)), Run(30, [], [])], [0, 30]),
        ([Run(0, CLEARED, needs(200), is_person=False), Run(0, [], [])], [0, 0]),
        ([Run(0, CLEARED, needs(200)), Run(0, BEHIND, needs(900), is_person=False)], None),
        (
            [
                Run(0, CLEARED, needs(200)),
                Run(0, BEHIND, needs(300)),
                Run(0, BEHIND, needs(900), is_person=False),
            ],
            [0, 70, 70],
        ),
        ([Run(0, [(9000, 4)], needs(200)), Run(0, [], needs(400))], None),
    ],
)
def test_the_suggested_head_starts(runs, even):
    assert even_head_starts(runs, allowance=0.9, time_limit=900, was_easy=True) == even


def test_a_slower_winner_gets_time_in_return_for_the_easy_deal():
    runs = [Run(0, CLEARED, needs(300)), Run(0, BEHIND, needs(200))]
    assert even_head_starts(runs, allowance=0.9, time_limit=900, was_easy=False) == [70, 0]
