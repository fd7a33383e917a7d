import pytest

from games.core.players.models import Player as PlayerRow
from games.rules.deal import deck_for
from tests.api import ok, refusal, winning_moves


def test_a_typed_seed_is_tidied(player):
    game = player.start(seed=" Hello  World")
    assert (game["seed"], game["mode"], game["winnable"], game["table"]["draw"]) == (
        "hello world",
        "free",
        False,
        3,
    )
    assert game["deck"] == list(deck_for("hello world"))


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_a_fresh_deal_is_winnable_even_before_the_solver_is_warm(player, draw):
    game = player.start(draw=draw)
    assert game["winnable"]
    assert player.play(game, winning_moves(game["seed"], draw))["status"] == "won"


def test_a_matching_draw_is_no_fault(player):
    assert player.start(retry=player.start(level=1, draw=1)["id"], draw=1)["level"] == 1


def test_any_deal_says_so(player):
    assert player.start(winnable=False)["winnable"] is False


def test_retry_deals_the_same_cards_and_leaves_the_first_game(player):
    first = player.play(player.start(seed="hello", draw=2), "s")
    again = player.start(retry=first["id"])
    assert (again["deck"], again["table"]["draw"], again["version"]) == (first["deck"], 2, 0)
    assert player.read(first) == first


@pytest.mark.parametrize(
    "options",
    [
        {"draw": 4},
        {"level": 13},
        {"level": 0},
        {"seed": " "},
        {"seed": "x", "level": 1},
        {"level": 1, "draw": 3},
        {"levle": 1},
        {"daily": "soon"},
    ],
)
def test_a_bad_wish_creates_nothing(player, options):
    assert refusal(player.post("/games", **options)) == (400, "invalid")
    assert not PlayerRow.objects.exists()


def test_games_are_listed_last_played_first_in_pages(player, friend):
    friend.start(seed="theirs")
    games = [player.start(seed=str(number)) for number in range(23)]
    player.resign(games[0])
    page = ok(player.get("/games"))
    rest = ok(player.get(page["next"].split("/api/v1")[1]))
    assert [game["seed"] for game in page["results"] + rest["results"]] == ["0", *map(str, range(22, 0, -1))]
    assert rest["next"] is None
    assert [game["seed"] for game in ok(player.get("/games?status=finished"))["results"]] == ["0"]


@pytest.mark.parametrize(
    "query", ["status=won", "cursor=1", "cursor=" + "9" * 30 + "-" + "a" * 16, "status=%00"]
)
def test_bad_list_queries(player, query):
    assert refusal(player.get(f"/games?{query}")) == (400, "invalid")
