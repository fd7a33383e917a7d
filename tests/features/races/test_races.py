from datetime import timedelta

import pytest
from django.utils import timezone

from games.bots.game import CASUAL, win_rate
from games.core.store.models import Game
from games.features.races import presence, solitaire
from games.features.races.models import Race, Seat
from games.features.races.room import COUNTDOWN, update_due_races
from games.features.races.serializers import TIME_TO_RELOAD, Viewer
from games.rules.deal import deal, deck_for
from tests.api import Player, ok, refusal
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
TO_FIRST_HOME = WIN[: next(index for index, move in enumerate(WIN) if move.endswith("f")) + 1]


@pytest.fixture(autouse=True)
def clock(time_machine, monkeypatch):
    monkeypatch.setattr(solitaire, "winnable_seed", lambda draw: SEED)
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    return time_machine


def do(player, race, action):
    return player.post(f"/races/{race['id']}/{action}")


def look(player, race):
    return ok(player.get(f"/races/{race['id']}"))


def lobby(host, *guests, **options):
    race = ok(host.post("/races", **options), 201)
    for guest in guests:
        ok(do(guest, race, "join"))
    return race


def running(clock, *players, **options):
    race = lobby(*players, **options)
    ok(do(players[0], race, "start"))
    clock.shift(COUNTDOWN)
    return race, *(player.read({"id": look(player, race)["game"]}) for player in players)


def column(race, field):
    return [seat[field] for seat in race["seats"]]


def test_a_races_difficulty_reaches_its_games_and_its_rematch(solver, player, friend, clock):
    race, mine, theirs = running(clock, player, friend, difficulty="hard", draw=2)
    assert (race["difficulty"], mine["difficulty"], mine["seed"]) == ("hard", "hard", None)
    player.resign(mine)
    friend.resign(theirs)
    rematch = ok(do(friend, race, "rematch"))
    assert (rematch["difficulty"], rematch["draw"]) == ("hard", 2)
    seeds = Race.objects.values_list("seed", flat=True)
    assert len(set(seeds)) == 2
    assert all(0.01 < win_rate(CASUAL, deal(seed, 2), "fresh", 2000) < 0.2 for seed in seeds)
    assert lobby(player)["difficulty"] is None


def test_nobody_sees_the_deal_before_the_start(player, friend, clock):
    race = lobby(player, friend)
    assert refusal(do(friend, race, "start")) == refusal(do(Player(), race, "start")) == (403, "forbidden")
    started = ok(do(player, race, "start"))
    assert (started["status"], started["game"], started["seed"]) == ("countdown", None, None)
    assert refusal(do(player, race, "start")) == refusal(do(Player(), race, "join")) == (409, "race_started")
    clock.shift(COUNTDOWN - timedelta(milliseconds=1))
    assert look(friend, race)["game"] is None
    assert not Game.objects.exists()
    clock.shift(timedelta(milliseconds=1))
    assert look(friend, race)["status"] == "running"


def test_lobby_rules(player, friend):
    race = lobby(player)
    assert (
        refusal(do(player, race, "start"))
        == refusal(do(player, race, "rematch"))
        == (409, "race_not_started")
    )
    for guest in [friend, friend, *(Player() for _ in range(6))]:
        ok(do(guest, race, "join"))
    assert refusal(do(Player(), race, "join")) == (409, "race_full")
    assert column(look(Player(), race), "you") == [False] * 8
    ok(do(player, race, "leave"))
    assert ok(do(friend, race, "start"))["status"] == "countdown"


def test_another_seat_starts_once_the_host_has_gone(player, friend, clock):
    race = lobby(player, friend)
    assert not look(friend, race)["can_start"]
    clock.shift(31)
    assert look(friend, race)["can_start"]
    ok(do(friend, race, "start"))


def test_rivals_get_counts_and_the_coach_is_off(player, friend, clock):
    race, mine, theirs = running(clock, player, friend)
    assert (mine["table"], mine["seed"], mine["deck"], mine["mode"]) == (theirs["table"], None, None, "race")
    mine = player.play(mine, WIN[:100])
    seen = friend.get(f"/races/{race['id']}")
    assert column(seen.json(), "home") == [mine["table"]["home"], 1]
    assert column(seen.json(), "reserve") == [mine["table"]["reserve"]["count"], 13]
    assert SEED not in seen.text
    assert mine["id"] not in seen.text
    assert (seen.json()["deck"], column(seen.json(), "line")) == (None, [None, None])
    assert refusal(friend.post("/links/redeem", token=player.link("watch", mine)["token"])) == (
        403,
        "forbidden",
    )
    assert player.play(mine, WIN[100:])["seed"] is None
    for answer in (
        player.post(f"/games/{mine['id']}/review"),
        friend.post(f"/games/{theirs['id']}/hint"),
        player.post("/games", retry=mine["id"]),
        player.post("/links", kind="challenge", game=mine["id"]),
    ):
        assert refusal(answer) == (403, "forbidden")


def test_places_go_by_the_best_count_and_who_reached_it_first(player, friend, clock):
    third, idle = Player(), Player()
    race, mine, theirs, thirds, idles = running(clock, player, friend, third, idle)
    clock.shift(5)
    theirs = friend.play(theirs, [*TO_FIRST_HOME, "undo"], ms=[0] * (len(TO_FIRST_HOME) + 1))
    assert theirs["seconds"] == 5  # the server's clock, whatever the client says
    player.resign(player.play(mine, TO_FIRST_HOME))
    third.play(thirds, WIN)
    friend.resign(theirs)
    assert column(look(player, race), "place") == [None, None, 1, None]
    assert idle.resign(idles)["seed"] == SEED
    result = look(player, race)
    assert (result["status"], result["seed"], column(result, "place")) == ("finished", SEED, [3, 2, 1, 4])
    assert result["seats"][1]["course"] == [[0, 1], [5, 2]]
    assert result["seats"][2]["line"] == third.read(thirds)["line"]


def test_the_race_ends_two_minutes_after_the_first_win(player, friend, clock):
    race, mine, theirs = running(clock, player, friend)
    player.play(mine, WIN)
    clock.shift(119)
    theirs = friend.play(theirs, "s")
    clock.shift(1)
    assert friend.read(theirs)["status"] == "ended"
    assert column(look(player, race), "status") == ["won", "ended"]


def test_a_move_at_the_deadline_is_refused_and_the_race_is_saved_as_finished(player, friend, clock):
    _race, mine, theirs = running(clock, player, friend, time_limit=60)
    clock.shift(timedelta(seconds=59.999))
    player.play(mine, "s")
    clock.shift(timedelta(milliseconds=1))
    assert refusal(friend.try_moves(theirs, WIN)) == (409, "game_over")
    assert Race.objects.get().status == "finished"
    assert set(Game.objects.values_list("status", "competing")) == {("ended", False)}


def test_a_race_that_nobody_watches_starts_and_ends_by_the_clock(player, friend, clock):
    ok(do(player, lobby(player, friend), "start"))
    assert update_due_races() == Race.objects.get().starts_at
    clock.shift(timedelta(days=1))
    assert update_due_races() is None
    race = Race.objects.get()
    assert (race.status, race.ends_at - race.starts_at) == ("finished", timedelta(minutes=15))
    assert list(Game.objects.values_list("status", flat=True)) == ["ended", "ended"]


def test_a_rematch_brings_the_room_once(player, friend, clock):
    race, mine, theirs = running(clock, player, friend, time_limit=300)
    assert refusal(do(player, race, "rematch")) == (409, "race_started")
    player.resign(mine)
    friend.resign(theirs)
    assert refusal(do(Player(), race, "rematch")) == (403, "forbidden")
    again = ok(do(friend, race, "rematch"))
    assert (again["status"], again["time_limit"], column(again, "you")) == ("waiting", 300, [True, False])
    assert ok(do(player, race, "rematch"))["id"] == look(player, race)["rematch"] == again["id"]


def test_another_device_keeps_the_seat(player, friend, clock):
    race, mine, _theirs = running(clock, player, friend)
    for link in (player.link("game", mine), player.link("player")):
        device = Player()
        device.redeem(link)
        assert (look(device, race)["game"], column(look(device, race), "you")) == (mine["id"], [True, False])


def test_two_seats_whose_players_merge_in_the_lobby_become_one(player, friend):
    race = lobby(player, friend)
    player.redeem(friend.link("player"))
    assert column(look(friend, race), "you") == [True]


def test_two_seats_whose_players_merge_during_the_race_both_go_on(player, friend, clock):
    race, mine, theirs = running(clock, player, friend)
    friend.redeem(player.link("player"))
    assert (look(player, race)["game"], look(friend, race)["game"]) == (mine["id"], theirs["id"])
    friend.play(theirs, WIN)
    player.resign(mine)
    assert column(look(player, race), "place") == [2, 1]
    assert len(ok(do(player, race, "rematch"))["seats"]) == 1


def test_a_deleted_player_leaves_an_empty_chair(player, friend, clock):
    race, mine, _theirs = running(clock, player, friend)
    friend.delete("/me")
    player.resign(mine)
    result = look(player, race)
    assert (result["status"], result["seats"][1]["name"]) == ("finished", "A former player")


def test_a_friends_recording_advances_at_its_own_pace(player, friend, clock):
    game = friend.start(seed=SEED, draw=DRAW)
    clock.shift(len(WIN))
    friend.play(game, WIN, ms=[1000] * len(WIN))
    race, mine = running(clock, player, challenge=friend.link("challenge", game)["token"])
    clock.shift(len(TO_FIRST_HOME) - 1)
    assert column(look(player, race), "home") == [1, 1]
    clock.shift(1)
    assert column(look(player, race), "home") == [1, 2]
    assert column(look(friend, race), "you") == [False, False]
    player.resign(mine)
    recorded = look(player, race)["seats"][1]
    assert (recorded["kind"], recorded["place"], recorded["best"]) == ("recording", 1, 52)
    assert (recorded["projected"], recorded["seconds"]) == (True, len(TO_FIRST_HOME))
    assert recorded["course"][-1] == [len(TO_FIRST_HOME), 2]
    assert [row["status"] for row in ok(friend.get(f"/games/{game['id']}/rivals"))["results"]] == [
        "won",
        "resigned",
    ]


def test_a_recordings_win_calls_time(player, friend, clock):
    game = friend.start(seed=SEED, draw=DRAW)
    clock.shift(10)
    friend.play(game, WIN)
    race, _mine = running(clock, player, challenge=friend.link("challenge", game)["token"])
    clock.shift(129)
    assert look(player, race)["status"] == "running"
    clock.shift(1)
    assert column(look(player, race), "status") == ["ended", "won"]


def test_the_computer_is_labelled_and_comes_to_the_rematch(player, solver, clock):
    race, mine = running(clock, player, computer="hard")
    clock.shift(600)
    computer = look(player, race)["seats"][1]
    assert (computer["name"], computer["kind"]) == ("Computer (hard)", "computer")
    assert computer["best"] > 1
    player.post(f"/games/{mine['id']}/resign")
    assert column(ok(do(player, race, "rematch")), "strength") == [None, "hard"]


def test_a_watcher_has_no_seat(player, friend, clock):
    race, mine, _theirs = running(clock, player, friend)
    watcher = Player()
    watcher.redeem(player.link("watch", mine))
    assert column(look(watcher, race), "you") == [False, False]


def test_a_stranger_does_not_own_a_recordings_seat(player, friend, solver, clock):
    link = friend.link("challenge", friend.resign(friend.start(seed=SEED, draw=DRAW)))
    race, mine = running(clock, player, challenge=link["token"])
    assert column(look(Player(), race), "you") == [False, False]
    player.resign(mine)
    again = ok(do(player, race, "rematch"))
    assert (column(again, "kind"), again["can_start"]) == (["player", "computer"], True)


@pytest.mark.parametrize("guest_asks_first", [True, False])
def test_a_guest_who_played_by_link_is_in_the_rematch(player, friend, clock, guest_asks_first):
    race, mine, theirs = running(clock, player, friend)
    guest = Player()
    guest.redeem(player.link("game", mine))
    guest.resign(mine)
    friend.resign(theirs)
    for who in (guest, friend) if guest_asks_first else (friend, guest):
        assert sorted(column(ok(do(who, race, "rematch")), "you")) == [False, True]


def slow_win(player, clock):
    """A challenge whose game took a second a move."""
    game = player.start(seed=SEED, draw=DRAW)
    clock.shift(len(WIN))
    return player.link("challenge", player.play(game, WIN, ms=[1000] * len(WIN)))


def test_a_recording_stops_where_it_is_when_everyone_has_won(player, friend, clock):
    race, mine = running(clock, player, challenge=slow_win(friend, clock)["token"])
    clock.shift(len(WIN) - 20)
    player.play(mine, WIN)
    own, recorded = look(player, race)["seats"]
    assert (own["place"], recorded["status"], recorded["projected"]) == (1, "ended", False)
    assert recorded["best"] < 52
    assert recorded["seconds"] <= own["seconds"]


def test_a_faster_racer_with_more_moves_wins_and_both_sides_read_that(player, friend, clock):
    link = slow_win(friend, clock)
    race, mine = running(clock, player, challenge=link["token"])
    assert ok(friend.get(f"/games/{link['game']}/rivals"))["challenges"][0]["verdict"] is None
    player.play(mine, [*WIN[:-1], "undo", "redo", WIN[-1]])

    assert column(look(player, race), "place") == [1, 2]
    [own], [theirs] = (
        ok(who.get(f"/games/{id}/rivals"))["challenges"]
        for who, id in [(player, mine["id"]), (friend, link["game"])]
    )
    assert (own["verdict"]["outcome"], theirs["verdict"]["outcome"]) == ("won", "lost")
    assert (theirs["results"][1]["race"], theirs["results"][1]["outcome"]) == (race["id"], "won")
    assert ok(player.post("/links/preview", token=link["token"]))["game"] == mine["id"]


def test_a_friend_who_plays_and_then_races_is_listed_once_with_the_first_result(player, friend, clock):
    link = slow_win(friend, clock)
    player.resign(player.redeem(link)["game"])
    _race, mine = running(clock, player, challenge=link["token"])
    player.play(mine, WIN)
    _race, own_recording = running(clock, friend, challenge=link["token"])
    friend.play(own_recording, WIN)

    theirs = ok(friend.get(f"/games/{link['game']}/rivals"))
    assert [row["status"] for row in theirs["results"]] == ["won", "resigned"]
    [own] = ok(player.get(f"/games/{mine['id']}/rivals"))["challenges"]
    assert (own["practice"], own["verdict"]["outcome"]) == (True, "lost")


def rematch_of(clock, *players):
    race, *games = running(clock, *players)
    for who, game in zip(players, games, strict=True):
        who.resign(game)
    return race, ok(do(players[0], race, "rematch"))


@pytest.mark.parametrize("way", ["join", "rematch", "read"])
def test_the_start_of_a_rematch_drops_whoever_never_came(player, friend, clock, way):
    gone = Player()
    old, race = rematch_of(clock, player, friend, gone)
    assert (column(race, "awaited"), race["can_start"]) == ([False, True, True], False)
    assert refusal(do(player, race, "start")) == (409, "race_not_started")
    look(friend, race) if way == "read" else ok(do(friend, race if way == "join" else old, way))

    assert len(ok(do(player, race, "start"))["seats"]) == 2
    clock.shift(COUNTDOWN)
    for who in (player, friend):
        who.resign({"id": look(who, race)["game"]})
    assert (look(gone, race)["status"], look(gone, race)["game"]) == ("finished", None)


def test_only_the_host_removes_a_seat_and_only_before_the_start(player, friend):
    third = Player()
    race = look(player, lobby(player, friend, third))
    host, second, last = (f"/races/{race['id']}/seats/{id}" for id in column(race, "id"))
    assert (race["can_remove"], look(friend, race)["can_remove"]) == (True, False)
    assert refusal(friend.delete(host)) == refusal(Player().delete(host)) == (403, "forbidden")
    assert len(ok(player.delete(last))["seats"]) == 2
    assert refusal(player.delete(last)) == (404, "not_found")
    assert not any(column(look(third, race), "you"))
    ok(do(player, race, "start"))
    assert refusal(player.delete(second)) == (409, "race_started")


def test_a_host_who_reloads_has_not_left(player, friend, clock):
    race = lobby(player, friend)
    presence.mark_presence(race["id"], Viewer("", Seat.objects.first().player_id), online=False)
    clock.shift(TIME_TO_RELOAD - timedelta(milliseconds=1))
    assert refusal(do(friend, race, "start")) == (403, "forbidden")
    clock.shift(timedelta(milliseconds=1))
    ok(do(friend, race, "start"))


def test_recent_races_list_open_lobbies_first(player, friend, clock):
    waiting = lobby(player)
    race, *games = running(clock, player, friend)
    for who, game in zip((player, friend), games, strict=True):
        who.resign(game)
    assert [each["id"] for each in ok(player.get("/races"))["results"]] == [waiting["id"], race["id"]]
    assert ok(Player().get("/races")) == {"results": []}


def test_a_recording_with_no_seed_is_raced_on_its_deck_even_if_its_player_is_deleted(player, friend, clock):
    deck = list(deck_for(SEED))
    race = lobby(player, challenge=friend.link("challenge", friend.resign(friend.start(deck=deck)))["token"])
    friend.delete("/me")
    ok(do(Player(), race, "join"))
    ok(do(player, race, "start"))
    clock.shift(COUNTDOWN)
    shown = look(player, race)
    mine = player.read({"id": shown["game"]})
    assert (shown["deck"], mine["deck"], mine["seen"][12:]) == (None, None, deck[12:])
    assert player.play(mine, WIN)["status"] == "won"
    clock.shift(900)
    for each in (look(player, race), player.read(mine), player.start(retry=mine["id"])):
        assert (each["seed"], each["deck"]) == (None, deck)


def test_two_races_with_no_seed_are_not_taken_for_one_deal(player, friend, clock):
    def recording(seed):
        return friend.link("challenge", friend.resign(friend.start(deck=list(deck_for(seed)))))["token"]

    first, second, same, other = recording("one"), recording("two"), Player(), Player()
    running(clock, player, challenge=first)
    _race, game = running(clock, other, challenge=second)
    player.redeem(other.link("watch", game))
    assert [each["id"] for each in ok(player.get("/games?shared=true"))["results"]] == [game["id"]]
    _race, game = running(clock, same, challenge=first)
    assert refusal(player.post("/links/redeem", token=same.link("watch", game)["token"])) == (
        403,
        "forbidden",
    )
