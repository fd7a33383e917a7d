"""One of everything that players store, and a check that it is all still there.

`python -m tests.features.operations.release_samples NAME` writes tests/data/releases/NAME.*, for later releases.
"""

import gzip
import json
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from games.features.puzzles.catalogue import shipped
from games.rules.deal import deck_for
from tests.api import RemotePlayer, ok, receive
from tests.reference import DATA, FAMILY_GAMES, golden
from tests.server import Server, wait_until

RELEASES = DATA / "releases"
SEED, DRAW, WIN = golden("a win", 3)
DATE = "2026-12-25"
MADE_AT = datetime(2026, 12, 25, 12, tzinfo=UTC)
READ_AT = datetime(2026, 12, 25, 13, tzinfo=UTC)
# These follow the clock or the address, so they are not what was stored.
PASSING = ("url", "now", "online", "seen_at", "can_start", "difficulty")


def make(server):
    """The cookies, the links, and what each player then reads."""
    ada, ben = RemotePlayer(server.wait_for_solver()), RemotePlayer(server)
    ok(ada.patch("/me", name="Ada ♠ שלום", preferences={"theme": "dark", "taught": ["base"]}))
    ada.win(ada.start(level=1))
    won = ada.play(ada.start(seed=SEED, draw=DRAW), WIN)
    unfinished = ada.play(ada.start(seed=SEED, draw=DRAW), [*WIN[:60], *["s"] * 600, "undo", "undo"])
    ok(ada.post(f"/games/{unfinished['id']}/review"))
    seed = ben.resign(ben.start(daily=DATE))["seed"]
    ada.win(ada.start(daily=DATE), seed)
    links = [
        ada.link("game", unfinished),
        ada.link("watch", won),
        ada.link("challenge", won),
        ada.link("player"),
    ]
    for link in links[:3]:
        ben.redeem(link)
    race = ok(ben.post("/races", challenge=links[2]["token"]))
    ok(ben.post(f"/races/{race['id']}/start"))
    with ben.socket(f"/ws/races/{race['id']}") as socket:
        game_id = receive(socket, lambda message: message["race"]["game"])["race"]["game"]
    ben.resign(ben.play({"id": game_id, "version": 0}, WIN[:80]))
    ok(ben.post(f"/races/{race['id']}/rematch"))
    club = add_later_features(ada, ben, won)
    together = play_together(ada, ben)
    bot = RemotePlayer(server, ok(ada.post("/tokens", name="Greedy", bot=True))["token"])
    bot.play(bot.start(seed=SEED, draw=DRAW), WIN)

    paths = ["/me/export", f"/me?today={DATE}", f"/daily/{DATE}/board", f"/races/{race['id']}"]
    paths += [f"/games/{unfinished['id']}", f"/games/{won['id']}/rivals", "/puzzles"]
    paths += [f"/clubs/{club['id']}/daily/{DATE}", f"/clubs/{club['id']}/standings?month={DATE[:7]}"]
    paths += together
    readings = {player.cookie: {path: ok(player.get(path)) for path in paths} for player in (ada, ben)}
    return {
        "readings": readings | {bot.cookie: {"/me/export": ok(bot.get("/me/export"))}},
        "club_token": club["token"],
        "links": {link["token"]: link["kind"] for link in links},
        "unfinished": unfinished,
    }


def add_later_features(ada, ben, won):
    """What the first release did not have. Returns the club."""
    ok(ben.patch("/me", preferences={"language": "de", "back": "stars", "rules": "relaxed"}))
    wait_until(lambda: ada.post(f"/games/{won['id']}/analysis").status_code == 200, 120)
    puzzle = ok(ada.post("/puzzles/next"))["id"]
    [moves] = [entry.outcomes[0].option.moves for entry in shipped() if entry.id == puzzle]
    ok(ada.post(f"/puzzles/{puzzle}/answer", moves=moves))
    shuffling = FAMILY_GAMES[0]["moves"].split()
    line = shuffling[: shuffling.index("21:4")] + ["21:4", "12:4"] * 300
    ben.play(ben.start(deck=deck_for("f6"), draw=1, rules="relaxed"), line)
    ben.play(ben.start(seed="c1", rules="casino"), ["s"] * 20)
    club = ok(ada.post("/clubs", name="The office"))
    ok(ben.post("/clubs/join", token=club["token"], name="Ben"))
    ok(ben.post("/reports", name="The office"))
    return club


def play_together(ada, ben):
    """A finished match of Racing Demon, and a lobby with a computer and a head start. Returns the paths to read."""
    match = f"/races/{ok(ada.post('/races', kind='demon', rounds=1))['id']}"
    ok(ben.post(f"{match}/join"))
    ok(ada.post(f"{match}/start"))
    wait_until(lambda: ok(ada.get(match))["round"])
    for player in (ben, ada):
        ok(player.post(f"{match}/moves", round=1, version=0, moves=["s", "s"]))
        ok(player.post(f"{match}/leave"))
    race = ok(ada.post("/races", computer="easy"))
    lobby = f"/races/{race['id']}"
    ok(ada.patch(f"{lobby}/seats/{race['seats'][0]['id']}", head_start=30))
    return [match, f"{match}/log", lobby]


def assert_holds(actual, expected, path=""):
    """A later release may add fields."""
    if isinstance(expected, dict):
        for key in expected.keys() - set(PASSING):
            assert_holds(actual[key], expected[key], f"{path}.{key}")
    elif isinstance(expected, list):
        assert len(actual) == len(expected), path
        for index, item in enumerate(expected):
            assert_holds(actual[index], item, f"{path}[{index}]")
    else:
        assert actual == expected, path


def corrected(path, reading):
    """Release 1.1.0 averaged a club's points, and 1.0.0 listed twice a friend who played a challenge and raced it."""
    mistake = reading.get("accuracy", {}).get("commonest_mistake")
    if mistake and mistake["kind"] == "regrouping":  # 1.1.0's name for the theme
        return reading | {
            "accuracy": reading["accuracy"] | {"commonest_mistake": mistake | {"kind": "stock"}}
        }
    if path.startswith("/clubs/") and "averaged" not in reading and "/standings" in path:
        return reading | {"results": [row | {"points": 100 * row["won"]} for row in reading["results"]]}
    if path.startswith("/clubs/") and "/daily/" in path:
        return reading | {"results": [row | {"points": 100} for row in reading["results"]]}  # its one win
    if not path.endswith("/rivals") or "results" not in reading or "challenges" in reading:
        return reading
    return {"results": list({row["name"]: row for row in reading["results"]}.values())}


def check_collection(ada):
    """Her wins count, even if they were stored before there was anything to collect."""

    def collection():
        return ok(ada.get(f"/me/collection?today={DATE}"))

    wait_until(
        lambda: any(each["game"] for each in collection()["achievements"] if each["id"] == "draw_three")
    )
    assert collection()["stars"][0] >= 2
    assert collection()["trophies"][0]["won"] == 1


def check(server, kept):
    for cookie, readings in kept["readings"].items():
        for path, expected in readings.items():
            assert_holds(ok(RemotePlayer(server, cookie).get(path)), corrected(path, expected), path)
    check_collection(RemotePlayer(server, next(iter(kept["readings"]))))
    newcomer = RemotePlayer(server)
    for token, kind in kept["links"].items():
        assert newcomer.redeem({"token": token})["kind"] == kind
    if "club_token" in kept:
        ok(newcomer.post("/clubs/join", token=kept["club_token"]))
    rewound = newcomer.play(kept["unfinished"], ["undo"] * 598)
    assert newcomer.play(rewound, WIN[60:])["status"] == "won"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "data", DATABASE_URL="").start(MADE_AT)
        try:
            kept = make(server)
            server.command("backup", f"{folder}/backup").check_returncode()
        finally:
            server.stop()
        RELEASES.mkdir(exist_ok=True)
        (RELEASES / f"{sys.argv[1]}.sqlite3.gz").write_bytes(
            gzip.compress(Path(folder, "backup").read_bytes())
        )
        (RELEASES / f"{sys.argv[1]}.json").write_text(json.dumps(kept) + "\n")
