"""Which game a player comes back to, and whose it is."""

from tests.api import ok, refusal
from tests.core.pages.markup import boot_of, html_of
from tests.reference import golden


def listed(player, query=""):
    return [game["id"] for game in ok(player.get(f"/games?{query}"))["results"]]


def home_page(player):
    return boot_of(html_of(player.client.get("/")))


def test_an_untouched_deal_hides_nothing_after_recovery(player, friend):
    begun = player.play(player.start(level=1), "s")
    link = ok(player.post("/links", kind="player", recovery=True))
    untouched = friend.start(level=1)
    assert friend.redeem(link)["game"]["id"] == begun["id"]
    assert home_page(friend)["game"]["id"] == ok(friend.get("/levels"))["levels"][0]["game"] == begun["id"]
    assert untouched["id"] in listed(friend)
    dealt = friend.start(seed="later")
    assert home_page(friend)["game"]["id"] == dealt["id"]


def test_a_turn_of_the_stock_on_the_new_device_hides_nothing_either(player, friend):
    seed, draw, moves = golden("a win", 3)
    begun = player.play(player.start(seed=seed, draw=draw), moves[:60])
    looked_at = friend.play(friend.start(level=1), "s")
    assert (
        friend.redeem(player.link("player"))["game"]["id"] == home_page(friend)["game"]["id"] == begun["id"]
    )
    assert listed(friend, "put_away=true") == [looked_at["id"]]


def test_the_next_level_is_resumed_if_it_is_under_way(player):
    player.win(player.start(level=1))
    begun = player.play(ok(player.post("/games", level=2, resume=True), 201), "s")
    player.win(player.start(level=1))
    assert ok(player.post("/games", **home_page(player)["next"]), 200) == begun
    assert player.start(level=2)["id"] != begun["id"]
    assert refusal(player.post("/games", resume=True)) == (400, "invalid")


def test_a_shared_game_is_listed_apart_and_is_not_the_guests_home_page(player, friend):
    ok(player.patch("/me", name="Ada"))
    game = player.start(seed="x")
    link = player.link("game", game)
    friend.redeem(link)
    assert (home_page(friend)["game"], listed(friend)) == (None, [])
    shared = ok(friend.get("/games?shared=true"))["shared"]
    assert shared == {game["id"]: ok(friend.get(f"/games/{game['id']}/access"))}
    assert shared[game["id"]] == {"access": "play", "owner": "Ada"}
    assert refusal(friend.patch(f"/games/{game['id']}", put_away=True)) == (403, "forbidden")
    player.delete(f"/links/{link['id']}")
    assert listed(friend, "shared=true") == []


def test_a_game_is_put_away_until_it_is_played_again(player):
    level, free = player.start(level=1), player.start(seed="x")
    assert ok(player.patch(f"/games/{free['id']}", put_away=True))["put_away"]
    assert listed(player, "put_away=false") == listed(player, "mode=level") == [level["id"]]
    assert home_page(player)["game"]["id"] == level["id"]
    assert not player.play(free, "s")["put_away"]
    assert listed(player, "put_away=true") == listed(player, "won=true") == []
    for query in ("mode=solo", "put_away=1", "shared=yes"):
        assert refusal(player.get(f"/games?{query}")) == (400, "invalid")


def test_a_link_names_its_game(player):
    player.link("watch", player.start(level=1))
    [link] = ok(player.get("/links"))["results"]
    assert (link["about"]["level"], link["recovery"]) == (1, False)
    assert refusal(player.post("/links", kind="player", game=link["game"], recovery=True)) == (400, "invalid")
