import pytest

from games.features.links.models import Link
from tests.api import Player, ok, refusal
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)


@pytest.fixture
def game(player):
    return player.start(seed=SEED, draw=DRAW)


@pytest.mark.parametrize("has_played", [False, True])
def test_a_stranger_can_neither_read_nor_move(player, friend, game, has_played):
    if has_played:
        friend.start(seed="theirs")
    path = f"/games/{game['id']}"
    answers = [
        *(friend.get(path + route) for route in ("", "/log", "/rivals")),
        *(friend.post(path + route) for route in ("/resign", "/hint", "/review")),
        friend.try_moves(game, "s"),
        friend.post("/games", retry=game["id"]),
        *(
            friend.post("/links", kind=kind, game=game["id"])
            for kind in ("game", "watch", "player", "challenge")
        ),
    ]
    assert {refusal(answer) for answer in answers} == {(404, "not_found")}
    assert friend.client.get(path).status_code == friend.client.get(f"{path}/review").status_code == 404
    assert player.read(game) == game


def test_a_game_link_plays_that_game_only_and_the_win_is_the_owners(player, friend, game):
    other = player.start(seed="other")
    assert friend.redeem(player.link("game", game)) == {"kind": "game", "game": game}
    assert friend.play(game, WIN)["status"] == "won"
    assert (player.me()["stats"]["won"], friend.me()["stats"]["won"]) == (1, 0)
    assert refusal(friend.get(f"/games/{other['id']}")) == (404, "not_found")
    assert refusal(friend.post("/links", kind="watch", game=game["id"])) == (403, "forbidden")


def test_a_watch_link_only_looks(player, friend, game):
    friend.redeem(player.link("watch", game))
    answers = [
        friend.try_moves(game, "s"),
        *(friend.post(f"/games/{game['id']}/{r}") for r in ("resign", "hint", "review")),
    ]
    assert {refusal(answer) for answer in answers} == {(403, "forbidden")}
    assert friend.read(game) == game


def test_the_token_is_in_the_fragment_and_stored_hashed(player, game):
    link = player.link("game", game)
    assert link["url"] == f"http://testserver/link#{link['token']}"
    assert link["token"] not in str(Link.objects.values().get()) + str(ok(player.get("/links")))


def test_a_link_works_again_and_with_a_full_stop(player, friend, game):
    link = player.link("game", game)
    for who, token in [(friend, link["token"]), (friend, link["token"]), (Player(), link["token"] + ".")]:
        assert who.redeem({"token": token})["game"] == game
    assert refusal(friend.post("/links/redeem", token=link["token"][:-1])) == (404, "not_found")


def test_revoking_ends_only_the_access_that_the_link_gave(player, friend, game):
    playing, watching = player.link("game", game), player.link("watch", game)
    friend.redeem(playing)
    friend.redeem(watching)
    assert refusal(friend.delete(f"/links/{playing['id']}")) == (404, "not_found")
    assert player.delete(f"/links/{playing['id']}").status_code == 204
    assert refusal(friend.try_moves(game, "s")) == (403, "forbidden")
    assert refusal(friend.post("/links/redeem", token=playing["token"])) == (404, "not_found")
    player.delete(f"/links/{watching['id']}")
    assert refusal(friend.get(f"/games/{game['id']}")) == (404, "not_found")
    assert ok(player.get("/links")) == {"results": []}


def test_a_challenge_deals_the_same_cards_and_shows_both_results(player, friend, game):
    assert refusal(player.post("/links", kind="challenge", game=game["id"])) == (403, "forbidden")
    player.play(game, WIN)
    link = player.link("challenge", game)
    assert ok(friend.post("/links/preview", token=link["token"]))["result"]["home"] == 52
    answer = friend.redeem(link)["game"]
    assert (answer["deck"], answer["version"]) == (game["deck"], 0)
    assert friend.redeem(link)["game"]["id"] == answer["id"]
    assert ok(friend.post("/links/preview", token=link["token"]))["game"] == answer["id"]
    friend.resign(answer)
    for who, own, statuses in [(player, game, ["won", "resigned"]), (friend, answer, ["resigned", "won"])]:
        results = ok(who.get(f"/games/{own['id']}/rivals"))["results"]
        assert [(row["status"], row["you"]) for row in results] == list(
            zip(statuses, (True, False), strict=True)
        )
    assert refusal(friend.get(f"/games/{game['id']}")) == (404, "not_found")
