import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.api import RemotePlayer, ok, receive


@pytest.fixture
def owner(server):
    return RemotePlayer(server)


@pytest.fixture
def game(owner):
    return owner.start(seed="c2", draw=3)


def assert_closed(socket):
    with pytest.raises(ConnectionClosed) as closed:
        receive(socket, lambda message: False)
    assert closed.value.rcvd.code == 4403


def test_a_snapshot_on_connect_and_after_every_commit(owner, game):
    with owner.socket(f"/ws/games/{game['id']}") as socket:
        assert receive(socket) == {"type": "game", "game": game}
        moved = owner.play(game, "s s")
        assert receive(socket) == {"type": "game", "game": moved}
        resigned = owner.resign(game)
        assert receive(socket)["game"] == resigned
        socket.send(json.dumps({"type": "ping"}))
        assert receive(socket) == {"type": "pong", "revision": 2}


def test_a_screen_that_names_itself_is_not_pushed_its_own_moves(owner, game):
    path = f"/ws/games/{game['id']}"
    with owner.socket(f"{path}?screen=one") as mover, owner.socket(f"{path}?screen=two") as other:
        assert receive(mover)["game"] == receive(other)["game"] == game
        moved = owner.play(game, "s", screen="one")
        assert receive(other)["game"] == moved
        mover.send(json.dumps({"type": "ping"}))
        assert receive(mover) == {"type": "pong", "revision": 1}
        moved = owner.play(moved, "s", screen="two")
        assert receive(mover)["game"] == moved
        moved = owner.play(moved, "s")
        assert receive(mover)["game"] == receive(other)["game"] == moved


@pytest.mark.parametrize("message", ["", "{", "[]", '{"type": "move"}', "[" * 4000, b"\0"])
def test_anything_but_a_ping_is_told_so(owner, game, message):
    with owner.socket(f"/ws/games/{game['id']}") as socket:
        receive(socket)
        socket.send(message or " ")
        assert receive(socket)["error"]["code"] == "invalid"


def test_who_may_not_read_is_refused(server, owner, game):
    stranger = RemotePlayer(server)
    stranger.start(seed="theirs")
    path = f"/ws/games/{game['id']}"
    attempts = [
        (RemotePlayer(server), path, {}),
        (stranger, path, {}),
        (owner, path, {"origin": "http://elsewhere.example"}),
        (owner, path, {"origin": "http://127.0.0.1:1"}),
        (owner, "/ws/races/" + "x" * 16, {}),
        (owner, "/ws/daily/2999-01-01", {}),
        (owner, "/ws/nothing", {}),
    ]
    for who, address, options in attempts:
        with pytest.raises(InvalidStatus, match="403"), who.socket(address, **options):
            pass
    with owner.socket(path, origin=server.url) as socket:
        assert receive(socket)["game"] == game


@pytest.mark.parametrize("kind", ["game", "watch"])
def test_revoking_a_link_closes_its_sockets_and_no_others(server, owner, game, kind):
    guest, link = RemotePlayer(server), owner.link(kind, game)
    guest.redeem(link)
    with guest.socket(f"/ws/games/{game['id']}") as theirs, owner.socket(f"/ws/games/{game['id']}") as own:
        receive(theirs)
        owner.delete(f"/links/{link['id']}")
        owner.play(game, "s")
        with pytest.raises(ConnectionClosed):
            receive(theirs)
        assert receive(own, lambda message: message["game"]["version"])["game"]["version"] == 1


def test_unlinking_a_device_closes_its_sockets(server, owner, game):
    tablet = RemotePlayer(server)
    tablet.redeem(owner.link("player"))
    with tablet.socket(f"/ws/games/{game['id']}") as socket:
        owner.delete(f"/me/devices/{ok(owner.get('/me/devices'))['results'][1]['id']}")
        assert_closed(socket)


def test_deleting_a_player_closes_a_watchers_socket(server, owner, game):
    guest = RemotePlayer(server)
    guest.redeem(owner.link("watch", game))
    with guest.socket(f"/ws/games/{game['id']}") as socket:
        owner.delete("/me")
        assert_closed(socket)


def test_a_socket_outlives_a_merge(server, owner, game):
    with owner.socket(f"/ws/games/{game['id']}") as socket:
        owner.redeem(RemotePlayer(server).link("player"))
        moved = owner.play(game, "s")
        assert receive(socket, lambda message: message["game"]["version"])["game"] == moved


def test_a_seat_is_online_while_any_of_its_sockets_is_open(server, owner):
    race, guest = ok(owner.post("/races")), RemotePlayer(server)
    path = f"/ws/races/{race['id']}"
    ok(guest.post(f"/races/{race['id']}/join"))

    def host_online(wanted):
        return lambda message: message["race"]["seats"][0]["online"] == wanted

    with guest.socket(path) as watching:
        with owner.socket(path):
            both = receive(watching, lambda message: all(seat["online"] for seat in message["race"]["seats"]))
            assert not both["race"]["can_start"]
            with owner.socket(path) as second_tab:
                receive(second_tab)
            ok(RemotePlayer(server).post(f"/races/{race['id']}/join"))
            assert [seat["online"] for seat in receive(watching)["race"]["seats"]] == [True, True, False]
        assert not receive(watching, host_online(False))["race"]["can_start"], "the host may be reloading"
        receive(watching, lambda message: message["race"]["can_start"])


def test_the_board_is_live(server, owner):
    server.wait_for_solver()
    today = ok(owner.get("/daily"))["days"][-1]["date"]
    game = owner.start(daily=today)
    with owner.socket(f"/ws/daily/{today}") as socket:
        assert receive(socket)["board"]["you"] is None
        owner.play(game, ok(owner.post(f"/games/{game['id']}/hint"))["moves"])
        assert receive(socket, lambda message: message["board"]["you"])["board"]["you"]["assisted"]


def test_a_watcher_who_begins_the_same_daily_is_cut_off(server, owner):
    watcher = RemotePlayer(server.wait_for_solver())
    today = ok(owner.get("/daily"))["days"][-1]["date"]
    game = owner.start(daily=today)
    watcher.redeem(owner.link("watch", game))
    with watcher.socket(f"/ws/games/{game['id']}") as socket:
        receive(socket)
        watcher.start(daily=today)
        owner.resign(game)
        with pytest.raises(ConnectionClosed):
            receive(socket)


def test_a_guest_is_told_when_only_watching_is_left(server, owner, game):
    guest, playing = RemotePlayer(server), owner.link("game", game)
    guest.redeem(playing)
    guest.redeem(owner.link("watch", game))
    with guest.socket(f"/ws/games/{game['id']}") as socket:
        assert receive(socket) == {
            "type": "game",
            "game": game,
            "access": "play",
            "owner": owner.me()["name"],
        }
        owner.delete(f"/links/{playing['id']}")
        assert receive(socket)["access"] == "watch"


def test_a_challenger_hears_of_friends_as_they_come_and_finish(server, owner, game):
    link, friend = owner.link("challenge", owner.resign(game)), RemotePlayer(server)
    with owner.socket(f"/ws/games/{game['id']}/rivals") as socket:
        assert receive(socket)["rivals"]["challenges"] == []
        answer = friend.redeem(link)["game"]
        assert receive(socket)["rivals"]["challenges"][0]["verdict"] is None
        friend.resign(answer)
        assert receive(socket)["rivals"]["challenges"][0]["verdict"]["outcome"] == "level"
    with pytest.raises(InvalidStatus):
        friend.socket(f"/ws/games/{game['id']}/rivals")
