"""Two players with one name are told apart wherever both appear."""

import re

from games.core.players.names import name_key, told_apart
from games.features.daily import leaderboard
from tests.api import Player, ok
from tests.reference import golden

WIN = golden("a win", 3)[2]


def test_only_namesakes_are_numbered_and_a_typed_number_cannot_copy_one():
    pair = told_apart({1: "Ada", 2: "ada", 3: "Bo"})
    assert pair[3] == "Bo"
    assert re.fullmatch(r"Ada #\d\d", pair[1])
    crowd = told_apart({**dict.fromkeys(range(1, 300), "Ada"), 0: pair[1]})
    assert len(set(map(name_key, crowd.values()))) == 300


def test_they_have_the_same_numbers_on_the_board_in_a_challenge_and_in_a_race(tuesday, solver, monkeypatch):
    first, second = Player(), Player()
    games = []
    for player, moves in ((first, WIN), (second, WIN[:60])):
        ok(player.patch("/me", name="Ada"))
        games.append(player.play(player.start(daily=tuesday), moves))
    board = ok(second.get(f"/daily/{tuesday}/board"))
    names = [row["name"] for row in board["results"]]
    assert names[0] != names[1] == board["you"]["name"]

    monkeypatch.setattr(leaderboard, "TOP", 1)
    board = ok(second.get(f"/daily/{tuesday}/board"))
    assert [board["results"][0]["name"], board["you"]["name"]] == names

    second.redeem(first.link("challenge", games[0]))
    [challenge] = ok(first.get(f"/games/{games[0]['id']}/rivals"))["challenges"]
    assert [row["name"] for row in challenge["results"]] == names

    race = ok(first.post("/races"))
    assert [seat["name"] for seat in ok(second.post(f"/races/{race['id']}/join"))["seats"]] == names
    assert second.me()["name"] == "Ada"
