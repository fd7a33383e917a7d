import pytest

from games.rules.deal import deck_for
from games.rules.rule_sets import RULE_SETS
from games.variants.solve import solve
from tests.api import ok, refusal
from tests.reference import FAMILY_GAMES, opening_of

WINS = {game["rules"]: game for game in FAMILY_GAMES if game["checks"][-1]["table"]["home"] == 52}


def start(player, row):
    return player.start(seed=row["seed"], draw=row["draw"], rules=row["rules"])


@pytest.mark.parametrize("row", FAMILY_GAMES, ids=lambda row: f"{row['rules']}-{row['seed']}-{row['draw']}")
def test_a_reference_game_plays_through_the_api(player, row):
    game, moves = start(player, row), row["moves"].split()
    for check in row["checks"]:
        game = player.play(game, moves[game["version"] : check["after"]])
        assert (game["rules"], game["table"], game["stuck"]) == (row["rules"], check["table"], check["stuck"])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_random_deal_can_be_won_under_its_rules(player, solver, rules):
    game = player.start(rules=rules)
    assert (game["winnable"], game["table"]["draw"]) == (True, RULE_SETS[rules].default_draw)
    line = solve(opening_of({**game, "draw": game["table"]["draw"]}), 60).moves
    assert player.play(game, line)["status"] == "won"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"rules": "vegas"}, "one of: classic, relaxed, casino, rainbow, superior"),
        ({"rules": "rainbow", "draw": 3}, "played at draw 1"),
        ({"rules": "relaxed", "level": 1}, "under the classic rules"),
        ({"rules": None}, "rules"),
    ],
)
def test_rules_that_do_not_fit_are_refused(player, body, message):
    response = player.post("/games", **body)
    assert refusal(response) == (400, "invalid")
    assert message in response.json()["error"]["message"]


@pytest.mark.parametrize(("move", "reason"), [("12:1", "moves whole"), ("H1", "")])
def test_classic_refuses_the_moves_of_other_rule_sets(player, move, reason):
    response = player.try_moves(player.start(seed="hello"), [move])
    assert refusal(response)[1] == "illegal_move"
    assert reason in response.json()["error"]["message"]


def test_undo_gives_a_redeal_back(player):
    game = player.play(player.start(seed="hello", rules="casino"), ["s"] * 38)
    assert (game["table"]["redeals"], game["table"]["stock"]) == (0, [])
    assert "last pass" in player.try_moves(game, "s").json()["error"]["message"]
    assert player.play(game, ["undo"] * 13)["table"]["redeals"] == 1


def test_retry_and_a_challenge_keep_the_rules(player, friend):
    game = player.resign(player.play(player.start(deck=list(deck_for("c1")), rules="superior"), "s"))
    assert player.start(retry=game["id"])["rules"] == "superior"
    opened = friend.redeem(player.link("challenge", game))["game"]
    assert (opened["rules"], opened["deck"]) == ("superior", game["deck"])


def test_statistics_keep_the_rule_sets_apart_through_a_merge(player, friend):
    player.win(player.start(seed="c1"))
    before = player.me()["stats"]
    for row in WINS.values():
        friend.play(start(friend, row), row["moves"])
    friend.resign(friend.play(start(friend, WINS["casino"]), WINS["casino"]["moves"].split()[:30]))
    friend.redeem(player.link("player"))
    stats = player.me()["stats"]
    assert {**stats, "by_rules": {}} == before
    assert {name: (each["played"], each["won"]) for name, each in stats["by_rules"].items()} == {
        name: (1 + (name == "casino"), 1) for name in WINS
    }


def test_a_typed_deck_is_read_and_nothing_is_stored(player):
    deck = deck_for("hello")
    assert ok(player.post("/decks", text=", ".join(deck).lower())) == {"deck": list(deck)}
    response = player.post("/decks", text=" ".join(deck[1:]))
    assert refusal(response) == (400, "invalid")
    assert deck[0] in response.json()["error"]["message"]
    assert not player.client.cookies
