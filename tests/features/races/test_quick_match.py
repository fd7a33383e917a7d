"""One tap finds an opponent."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.bots.jobs import recording_in_steps
from games.core.solving.pool import pool
from games.features.coach import feature as coach
from games.features.races.kinds import KINDS
from games.features.races.late_computers import give_computers_their_games
from games.features.races.models import Race, RaceKind, Seat
from games.features.races.presence import mark_presence
from games.features.races.room import update_due_races
from games.features.races.serializers import Viewer
from games.rules.line import Line
from games.solver.steps import run_to_end
from games.web.errors import Busy
from tests.api import Player, ok, refusal, winning_moves

both_kinds = pytest.mark.parametrize("kind", list(KINDS))


@pytest.fixture(autouse=True)
def wait(db, time_machine):
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)

    def seconds(count):
        """A second at a time, with the server's background task running."""
        for _ in range(count):
            time_machine.shift(timedelta(seconds=1))
            update_due_races()

    return seconds


@pytest.fixture
def rated(monkeypatch):
    """Makes a player whom the coach has rated."""
    rates = {}
    monkeypatch.setattr(coach, "strength_of", rates.get)

    def player_with(win_rate):
        ok((player := Player()).patch("/me"))
        rates[id_of(player)] = {"win_rate": win_rate}
        return player

    return player_with


def id_of(player):
    return player.client.session["player"]


def ask(player, kind="race", **more):
    return ok(player.post("/races/quick", kind=kind, **more), 200)


def look(race, player=None):
    return ok((player or Player()).get(f"/races/{race['id']}"))


def kinds(race):
    return [seat["kind"] for seat in look(race)["seats"]]


def close_page(player, race):
    for online in (True, False):
        mark_presence(race["id"], Viewer("", id_of(player)), online)


def leave(player, race):
    return ok(player.post(f"/races/{race['id']}/leave"))


@both_kinds
def test_alone_a_player_meets_a_computer_in_time_with_no_solver(player, wait, monkeypatch, kind):
    def busy(*arguments, **options):
        raise Busy

    monkeypatch.setattr(pool, "run", busy)
    race = ask(player, kind)
    assert (race["kind"], race["status"], race["quick"], len(race["code"])) == (kind, "waiting", True, 6)
    wait(7)
    assert (ask(player, kind)["id"], kinds(race)) == (race["id"], ["player"])
    wait(1)
    begun = look(race, player)
    assert begun["status"] == "countdown"
    assert [(seat["you"], seat["strength"]) for seat in begun["seats"]] == [(True, None), (False, "easy")]
    assert begun["seats"][1]["name"] == "Computer (easy)"
    assert ask(player, kind)["id"] == race["id"]
    wait(4)
    assert look(race)["status"] == "running"
    assert ask(player, kind)["id"] != race["id"]


def test_the_computer_is_given_its_game_during_the_countdown(solver, player, wait):
    race = ask(player)
    wait(8)
    give_computers_their_games()
    replaced = Seat.objects.get(race=race["id"], kind="computer")
    game = run_to_end(recording_in_steps(replaced.race.seed, 3, "easy", replaced.public_id))
    proper = [move for move, _ms in game]
    assert (replaced.line, len(replaced.line_ms)) == (Line.of(proper).text(), len(Line.of(proper).steps))


@both_kinds
def test_those_who_ask_within_seconds_race_together_and_the_first_waits_no_longer(wait, kind):
    races = []
    for pause in (3, 3, 1):
        races.append(ask(Player(), kind))
        wait(pause)
    races.append(ask(Player(), kind))
    assert {(race["id"], race["status"]) for race in races} == {(races[0]["id"], "waiting")}
    wait(1)
    assert (look(races[0])["status"], kinds(races[0])) == ("countdown", ["player"] * 4)
    pair, _same = ask(Player(), kind), ask(Player(), kind)
    wait(4)
    assert (look(pair)["status"], kinds(pair)) == ("countdown", ["player"] * 2)


@both_kinds
def test_a_full_race_starts_at_once(kind):
    *_first, full, next_one = (ask(Player(), kind) for _ in range(KINDS[kind].most_seats + 1))
    assert (full["status"], len(full["seats"])) == ("countdown", KINDS[kind].most_seats)
    assert (next_one["status"], len(next_one["seats"])) == ("waiting", 1)


def test_strength_chooses_between_races_but_leaves_nobody_alone(rated, wait):
    unlike = [ask(rated(rate))["id"] for rate in (0.02, 0.5, 0.02, 0.02, 0.5, 0.02, 0.02, 0.02)]
    assert len(set(unlike)) == 1
    # That race was full, so there is a crowd.
    weak, weak_too, strong, joins_anyway = (ask(rated(rate))["id"] for rate in (0.02, 0.04, 0.5, 0.03))
    assert weak == weak_too != strong == joins_anyway
    assert [ask(rated(0.3))["id"], ask(Player())["id"]] == [strong, weak]
    wait(2)
    assert ask(rated(0.54))["id"] == strong


@pytest.mark.parametrize(
    ("win_rate", "computer"), [(0.03, "easy"), (0.13, "medium"), (0.25, "hard"), (0.5, "expert")]
)
def test_the_computer_is_about_as_strong(rated, wait, win_rate, computer):
    race = ask(rated(win_rate))
    wait(8)
    assert look(race)["seats"][1]["strength"] == computer
    assert not Seat.objects.filter(win_rate__isnull=False).exists()


def test_the_next_computer_is_a_step_up_after_a_win_and_down_after_a_loss(player, wait):
    met = []
    for wins in (True, True, False, False):
        race = ask(player)
        wait(12)
        race = look(race, player)
        met.append(race["seats"][1]["strength"])
        game, seed = player.read({"id": race["game"]}), Race.objects.get(pk=race["id"]).seed
        Seat.objects.filter(race=race["id"], kind="computer").update(script=[[60_000, 20, 5]])
        assert (player.play(game, winning_moves(seed, 3)) if wins else player.resign(game))[
            "status"
        ] != "playing"
    assert met == ["easy", "medium", "hard", "medium"]


def test_leave_cancels_and_whoever_stays_waits_their_own_time(player, friend, wait):
    race = ask(player)
    wait(5)
    ask(friend)
    assert [seat["you"] for seat in leave(player, race)["seats"]] == [False]
    wait(7)
    assert look(race)["status"] == "waiting"
    leave(friend, race)
    wait(20)
    assert (look(race)["status"], kinds(race), Race.objects.get().due_at) == ("waiting", [], None)
    assert ask(player)["id"] != race["id"]


def test_nobody_can_start_or_rearrange_a_quick_race(player, friend):
    ask(player)
    race = ask(friend)
    path = f"/races/{race['id']}"
    for who in (player, friend):
        seen = look(race, who)
        assert not any([seen["can_start"], seen["can_remove"], *(seat["host"] for seat in seen["seats"])])
        seat = f"{path}/seats/{race['seats'][0]['id']}"
        for answer in (
            who.post(f"{path}/start"),
            who.patch(path, draw=1),
            who.post(f"{path}/seats", computer="easy"),
            who.patch(seat, head_start=10),
            who.delete(seat),
            Player().post(f"{path}/join"),
        ):
            assert refusal(answer) == (403, "forbidden")
    assert len(ok(player.post(f"{path}/join"))["seats"]) == 2


def test_a_player_has_one_seat_on_two_devices_and_after_a_merge(player, wait):
    race, tablet = ask(player), Player()
    tablet.redeem(player.link("player"))
    assert (ask(tablet)["id"], kinds(race)) == (race["id"], ["player"])
    ask(same_race := Player())
    same_race.redeem(player.link("player"))
    assert kinds(race) == ["player"]
    close_page(player, race)
    other = ask(other_race := Player())
    assert other["id"] != race["id"]
    other_race.redeem(player.link("player"))
    assert Seat.objects.count() == 1
    ask(player)
    wait(8)
    assert sorted(Seat.objects.values_list("kind", flat=True)) == ["computer", "player"]


def test_asking_for_the_other_game_gives_up_the_first(player, friend):
    race, demon = ask(player, RaceKind.RACE), ask(player, RaceKind.DEMON)
    assert (kinds(race), kinds(demon)) == ([], ["player"])
    assert ask(friend, RaceKind.RACE)["id"] != demon["id"]


def test_nobody_meets_a_player_who_closed_the_page_or_never_opened_it(player, friend, wait):
    closed = ask(player)
    close_page(player, closed)
    unopened = ask(friend, live=True)
    assert unopened["id"] != closed["id"]
    wait(5)
    race = ask(Player())
    assert race["id"] not in (closed["id"], unopened["id"])
    assert ask(player)["id"] == race["id"]  # back again, they join the one who waits
    close_page(player, race)
    wait(8)
    assert kinds(race) == ["player", "computer"]
    wait(20)
    assert kinds(closed) == kinds(unopened) == []


def test_polling_keeps_a_seat_and_brings_it_back(player, friend, wait):
    race = ask(player, live=True)
    wait(4)
    look(race, player)
    wait(3)
    assert ask(friend)["id"] == race["id"]
    for each in (player, friend):
        close_page(each, race)
    wait(10)
    assert look(race, player)["status"] == "waiting"
    wait(2)
    assert look(race)["status"] == "countdown"


def test_a_bot_meets_only_bots_even_if_it_declares_itself_while_waiting(player):
    bots = [Player(), Player()]
    for bot in bots:
        ok(bot.patch("/me", bot=True))
    people, [machines] = ask(player), {ask(bot)["id"] for bot in bots}
    assert people["id"] != machines
    assert refusal(bots[0].post(f"/races/{people['id']}/join")) == (403, "forbidden")
    ask(late := Player())
    ok(late.patch("/me", bot=True))
    assert kinds(people) == ["player"]
    assert ask(late)["id"] == machines


def test_a_deleted_player_leaves_the_queue(player, friend, wait):
    race = ask(player)
    ask(friend)
    player.delete("/me")
    wait(8)
    assert kinds(race) == ["player", "computer"]


def test_a_bad_request_makes_no_player(player):
    assert refusal(player.post("/races/quick", kind="poker")) == (400, "invalid")
    assert not player.client.cookies
    assert ok(player.post("/races/quick"))["kind"] == "race"


def test_taking_a_seat_costs_the_same_few_queries_however_many_wait(django_assert_num_queries):
    ask(Player())
    for _ in range(3):
        ok((player := Player()).patch("/me"))
        with django_assert_num_queries(15):  # four of them are savepoints, in this test's transaction
            ask(player)
