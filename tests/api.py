"""Players for tests: one through Django's test client, one over real HTTP."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
from django.test import Client
from websockets.sync.client import connect

from games.rules.deal import deal

COOKIE = "canfield_session"


def ok(response, *statuses):
    assert response.status_code in (statuses or (200, 201)), (response.status_code, response.text)
    return response.json()


def refusal(response):
    """Status and code."""
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def winning_moves(seed, draw):
    from games.solver.solve import solve

    answer = solve(deal(seed, draw), 30)
    assert answer.verdict == "winnable"
    return list(answer.moves)


class Player:
    def __init__(self):
        self.client = Client()

    def send(self, method, path, body=b"", **headers):
        response = self.client.generic(method, f"/api/v1{path}", body, "application/json", headers=headers)
        if response.streaming:
            return httpx.Response(
                response.status_code, headers=dict(response.headers), content=response.getvalue()
            )
        return response

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, /, **body):
        return self.send("POST", path, json.dumps(body) if body else b"")

    def patch(self, path, /, **body):
        return self.send("PATCH", path, json.dumps(body))

    def delete(self, path):
        return self.send("DELETE", path)

    def start(self, **options):
        return ok(self.post("/games", **options))

    def read(self, game):
        return ok(self.get(f"/games/{game['id']}"))

    def try_moves(self, game, moves, **extra):
        moves = moves.split() if isinstance(moves, str) else list(moves)
        return self.post(f"/games/{game['id']}/moves", version=game["version"], moves=moves, **extra)

    def play(self, game, moves, **extra):
        moves = moves.split() if isinstance(moves, str) else list(moves)
        for at in range(0, len(moves), 500):
            game = ok(self.try_moves(game, moves[at : at + 500], **extra))
        return game

    def win(self, game, seed=None):
        return self.play(game, winning_moves(seed or game["seed"], game["table"]["draw"]))

    def resign(self, game):
        return ok(self.post(f"/games/{game['id']}/resign"))

    def link(self, kind, game=None):
        return ok(self.post("/links", kind=kind, **({"game": game["id"]} if game else {})))

    def redeem(self, link):
        return ok(self.post("/links/redeem", token=link["token"]))

    def next_deal(self):
        """What the home page asks for when there is no game to continue."""
        return self.client.get("/").context["boot"]["next"]

    def me(self, query=""):
        return ok(self.get(f"/me{query}"))


class RemotePlayer(Player):
    def __init__(self, server, cookie=None):
        self.server = server
        # verify=False only spares loading certificates: the server is plain HTTP on loopback.
        self.client = httpx.Client(base_url=server.url, timeout=60, verify=False)
        if cookie:
            self.client.headers["Cookie"] = f"{COOKIE}={cookie}"
        self._cookie = cookie

    @property
    def cookie(self):
        return self._cookie or self.client.cookies.get(COOKIE)

    def send(self, method, path, body=b"", **headers):
        headers = {"Content-Type": "application/json", **headers}
        return self.client.request(method, f"/api/v1{path}", content=body, headers=headers)

    def socket(self, path, **options):
        headers = {"Cookie": f"{COOKIE}={self.cookie}"} if self.cookie else {}
        return connect(
            f"ws://127.0.0.1:{self.server.port}{path}", additional_headers=headers, proxy=None, **options
        )


def at_once(requests):
    requests = list(requests)
    gate = threading.Barrier(len(requests))

    def send(request):
        gate.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


def receive(socket, wanted=lambda message: True):
    """The next message that is wanted."""
    while not wanted(message := json.loads(socket.recv(timeout=30))):
        pass
    return message


def player_in(page, server):
    """The API as the player of this browser page, who is created if need be."""
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    player = RemotePlayer(server, cookies.get(COOKIE))
    if not player.cookie:
        ok(player.patch("/me"))
        page.context.add_cookies(
            [{"name": COOKIE, "value": player.cookie, "url": server.url, "httpOnly": True}]
        )
    return player
