"""Programs: tokens in place of cookies, and bots."""

import subprocess
import sys
from datetime import timedelta

import pytest
from websockets.sync.client import connect

from tests.api import Player, RemotePlayer, ok, receive, refusal
from tests.reference import golden
from tests.server import ROOT, wait_until

_, _, WIN = golden("a win", 3)


class Program(Player):
    def __init__(self, **body):
        super().__init__()
        self.token = ok(Player().post("/tokens", **body))["token"]

    def send(self, method, path, body=b"", **headers):
        response = super().send(method, path, body, **{"Authorization": f"Bearer {self.token}", **headers})
        assert not response.cookies
        return response


def test_a_token_is_a_player_until_it_is_revoked(db):
    program = Program(name="Deep Green")
    game = program.play(program.start(seed="hello"), "s")
    assert (program.read(game), program.me()["name"], program.me()["bot"]) == (game, "Deep Green", False)
    [device] = ok(program.get("/me/devices"))["results"]
    program.delete(f"/me/devices/{device['id']}")
    refused = program.post("/games")
    assert (refusal(refused), refused["WWW-Authenticate"]) == (
        (401, "unauthorized"),
        'Bearer error="invalid_token"',
    )


def test_a_token_in_use_does_not_expire(db, time_machine, tuesday):
    program = Program()
    for _ in range(3):
        time_machine.shift(timedelta(days=300))
        ok(program.get("/me"))


@pytest.mark.parametrize("header", ["Bearer " + "a" * 32, "bearer  " + "Z9" * 16])
def test_a_wrong_token_creates_no_player(player, header):
    assert refusal(player.send("POST", "/games", Authorization=header)) == (401, "unauthorized")


NOT_OURS = ("a" * 31, "a" * 33, "a" * 40, "é" * 32, "a-" * 16)


@pytest.mark.parametrize(
    "header",
    ["Basic b2xnYQ==", "Bearer eyJhbGc.eyJzdWI.c2ln", "Bearer", *(f"Bearer {token}" for token in NOT_OURS)],
)
def test_a_proxys_own_header_is_ignored(player, header):
    game = ok(player.send("POST", "/games", b'{"seed": "hello"}', Authorization=header))
    assert ok(player.send("GET", f"/games/{game['id']}", Authorization="Bearer " + "a" * 32)) == game


def test_asking_for_a_token_leaves_the_caller_as_they_were(player):
    ok(player.patch("/me", name="Ann"))
    ok(player.post("/tokens", name="Greedy", bot=True))
    assert (player.me()["name"], player.me()["bot"]) == ("Ann", False)


def test_a_bot_is_off_the_boards_for_good(player, friend, tuesday):
    bot = Program(bot=True)
    club = ok(player.post("/clubs", name="Ours"))
    for each in (bot, friend):
        ok(each.post("/clubs/join", token=club["token"]))
    for each in (bot, player, friend):
        each.play(each.start(daily=tuesday), WIN)
    ok(friend.patch("/me", bot=True))

    for path in (f"/daily/{tuesday}/board", f"/clubs/{club['id']}/daily/{tuesday}"):
        assert [row["you"] for row in ok(player.get(path))["results"]] == [True]
    standings = ok(player.get(f"/clubs/{club['id']}/standings?month=2027-01"))["results"]
    assert [row["played"] for row in standings] == [1, 0, 0]
    assert refusal(bot.patch("/me", bot=False)) == (400, "invalid")
    assert refusal(bot.post("/links/redeem", token=player.link("player")["token"])) == (403, "forbidden")


def test_a_bot_is_labelled_and_online_while_it_polls_or_moves(player, tuesday, time_machine):
    bot, path = Program(bot=True), f"/races/{ok(player.post('/races'))['id']}"
    ok(bot.post(f"{path}/join"))

    def seats():
        return [(seat["bot"], seat["online"]) for seat in ok(player.get(path))["seats"]]

    for _ in range(3):
        ok(bot.get(path))
        time_machine.shift(20)
        assert seats() == [(False, False), (True, True)]
    ok(player.post(f"{path}/start"))
    time_machine.shift(5)
    game = bot.read({"id": ok(bot.get(path))["game"]})
    time_machine.shift(60)
    assert seats()[1] == (True, False)
    bot.play(game, "s")
    assert seats()[1] == (True, True)


def test_a_socket_takes_a_token(server):
    headers = {"Authorization": f"Bearer {ok(RemotePlayer(server).post('/tokens'))['token']}"}
    game = ok(RemotePlayer(server).send("POST", "/games", b'{"seed": "hello"}', **headers))
    address = f"ws://127.0.0.1:{server.port}/ws/games/{game['id']}"
    with connect(address, additional_headers=headers, proxy=None) as socket:
        assert receive(socket)["game"] == game


def test_the_example_bot_joins_a_race_and_plays_it_out(server):
    host = RemotePlayer(server)
    race = ok(host.post("/races", draw=1))
    path = f"/races/{race['id']}"
    quickly = "import race_bot, sys; race_bot.SECONDS_A_MOVE = 0; race_bot.race(sys.argv[1])"
    command, env = [sys.executable, "-B", "-c", quickly, race["url"]], {"no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, cwd=ROOT / "examples", env=env, stdout=subprocess.PIPE, text=True) as bot:
        try:
            wait_until(
                lambda: [seat for seat in ok(host.get(path))["seats"] if seat["bot"] and seat["online"]]
            )
            ok(host.post(f"{path}/start"))
            said = bot.communicate(timeout=120)[0]
        finally:
            bot.kill()
    seat = ok(host.get(path))["seats"][1]
    assert said == f"{seat['status'].capitalize()}, with {seat['home']} of 52 home.\n"
    assert seat["status"] in ("won", "resigned")
