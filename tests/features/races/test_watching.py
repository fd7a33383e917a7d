"""What a player who has finished may see of the others' tables, and reactions."""

from datetime import timedelta
from itertools import accumulate

import pytest

from games.core.play.serializers import table_json
from games.features.races.models import Seat
from games.rules.deal import deal, deck_for
from games.rules.line import Line
from games.rules.moves import play
from tests.api import Player, RemotePlayer, ok, receive, refusal
from tests.features.races import test_races
from tests.features.races.test_races import DRAW, SEED, WIN, column, lobby, running

clock = test_races.clock

TABLES = list(accumulate(WIN, play, initial=deal(SEED, DRAW)))


def until_reserve(size):
    return WIN[: next(index for index, table in enumerate(TABLES) if len(table.reserve) == size)]


def tables(who, race):
    return who.get(f"/races/{race['id']}/tables")


def reserves(who, race):
    """How many of the deck's cards are withheld, and the size of each reserve, or None if its table is covered."""
    answer = ok(tables(who, race))
    withheld = answer["seen"].count(None)
    assert answer["seen"][withheld:] == list(deck_for(SEED)[withheld:])
    assert not any(f'"{card}"' in tables(who, race).text for card in deck_for(SEED)[:withheld])
    return withheld, [each["table"] and each["table"]["reserve"]["count"] for each in answer["tables"]]


def test_only_a_player_who_has_finished_watches(player, friend, clock):
    assert refusal(tables(player, lobby(player))) == (403, "forbidden")
    race, mine, theirs = running(clock, player, friend)
    player.play(mine, WIN)
    assert refusal(tables(friend, race)) == refusal(tables(Player(), race)) == (403, "forbidden")
    theirs = friend.play(theirs, WIN[:40])
    assert [each["table"] for each in ok(tables(player, race))["tables"]] == [theirs["table"]]


def test_a_seat_that_resigns_cannot_spy_for_one_that_plays_on(player, friend, clock):
    spy = Player()
    race, mine, theirs, spys = running(clock, player, friend, spy)
    spy.resign(spy.play(spy.play(spys, until_reserve(11)), ["undo"] * 3))
    theirs = friend.play(theirs, until_reserve(11))
    assert reserves(spy, race) == (10, [13, 11])
    friend.play(theirs, until_reserve(6)[len(until_reserve(11)) :])
    assert reserves(spy, race) == (10, [13, None])
    mine = player.play(mine, until_reserve(8))
    assert reserves(spy, race) == (7, [8, None])
    player.resign(mine)
    assert reserves(spy, race) == (5, [8, 6])


def test_a_computers_table_follows_its_clock(solver, player, friend, clock):
    race, mine, _theirs = running(clock, player, friend, computer="easy")
    player.play(mine, WIN)
    seat = Seat.objects.get(kind="computer")
    steps = Line.from_text(seat.line).steps
    assert len(seat.line_ms) == len(steps)
    assert ok(tables(player, race))["tables"][0]["table"] == table_json(TABLES[0])
    clock.shift(timedelta(milliseconds=seat.line_ms[4]))
    assert ok(tables(player, race))["tables"][0]["table"] == table_json(
        Line(steps[:5]).played_from(TABLES[0])
    )


def test_a_recordings_table_leaves_out_what_was_undone_and_spreads_its_turns(player, friend, clock):
    game = friend.start(seed=SEED, draw=DRAW)
    clock.shift(60)
    game = friend.play(game, ["s", "s", "undo", "undo", "redo", "s", "s", "s"], ms=[1000] * 8)
    race, mine, _other = running(
        clock, player, Player(), challenge=friend.link("challenge", friend.resign(game))["token"]
    )
    player.resign(mine)
    wastes = []
    for _ in range(5):
        wastes.append(len(ok(tables(player, race))["tables"][0]["table"]["waste"]))
        clock.shift(2)
    assert wastes == [0, 3, 6, 9, 12]


@pytest.mark.parametrize("text", ["you are slow", "", None, ["wow"]])
def test_a_reaction_is_never_free_text(player, text):
    assert refusal(player.post(f"/races/{lobby(player)['id']}/reactions", reaction=text)) == (400, "invalid")


def test_a_crowd_cannot_flood_a_race_or_silence_its_players(player, settings):
    settings.RATE_LIMITS = True
    path = f"/races/{lobby(player)['id']}/reactions"

    def accepted(who):
        return sum(who.post(path, reaction="wow").status_code == 200 for _ in range(12))

    crowd = [Player() for _ in range(3)]
    for spectator in crowd:
        spectator.start()
    assert [accepted(who) for who in (*crowd, player)] == [10, 10, 0, 10]
    assert refusal(player.post(path, reaction="wow")) == (429, "rate_limited")


def test_reactions_reach_only_the_sockets_that_ask_for_them(server):
    host, spectator = RemotePlayer(server), RemotePlayer(server)
    race = lobby(host)
    path = f"/races/{race['id']}"
    with spectator.socket(f"/ws{path}?reactions=true") as asking, spectator.socket(f"/ws{path}") as plain:
        for socket in (asking, plain):
            receive(socket)
        for who, seat in ((host, column(race, "id")[0]), (spectator, None)):
            ok(who.post(f"{path}/reactions", reaction="wow"))
            assert receive(asking) == {"type": "reaction", "reaction": "wow", "seat": seat}
        ok(host.patch(path, time_limit=60))
        assert receive(plain)["race"]["time_limit"] == 60
