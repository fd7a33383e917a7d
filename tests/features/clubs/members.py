"""Clubs and their members, for tests."""

from tests.api import Player, ok
from tests.reference import golden

WIN = golden("a win", 3)[2]


def start_club(name="Ada"):
    owner = Player()
    return owner, ok(owner.post("/clubs", name="Family", member_name=name), 201)


def join(club, name, player=None):
    player = player or Player()
    ok(player.post("/clubs/join", token=club["token"], name=name))
    return player


def read(player, club, path=""):
    return ok(player.get(f"/clubs/{club['id']}{path}"))


def id_of(player, club):
    return next(member["id"] for member in read(player, club)["members"] if member["you"])


def attempt(player, day, moves=WIN, resign=True):
    game = player.play(player.start(daily=str(day)), moves)
    return player.resign(game) if resign and game["status"] == "playing" else game


def standings(player, club, month="2027-01"):
    rows = read(player, club, f"/standings?month={month}")["results"]
    return [(row["rank"], row["name"], row["points"], row["played"], row["won"]) for row in rows]
