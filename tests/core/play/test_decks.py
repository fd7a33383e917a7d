"""Games dealt from a given deck."""

import json

import pytest

from games.core.players.models import Player as PlayerRow
from games.rules.deal import deck_for
from tests.api import ok, refusal
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
DECK = list(deck_for(SEED))


def test_a_deck_deals_the_same_game_as_its_seed_but_has_no_seed(player):
    game = player.start(deck=DECK, draw=2)
    assert (game["seed"], game["deck"], game["seen"]) == (None, DECK, None)
    assert (game["mode"], game["competing"], game["winnable"]) == ("free", False, False)
    assert game["table"] == player.start(seed=SEED, draw=2)["table"]
    assert player.play(player.start(deck=DECK), WIN)["status"] == "won"


@pytest.mark.parametrize(
    ("deck", "named"),
    [
        (DECK[1:], f"deck: Missing from the deck: {DECK[0]}."),
        ([*DECK, DECK[7]], f"deck: In the deck more than once: {DECK[7]}."),
        ([DECK[1], *DECK[1:]], f"more than once: {DECK[1]}. Missing from the deck: {DECK[0]}."),
        ([card.replace("TD", "10D") for card in DECK], "Not a card: “10D”."),
        ([*DECK, "", "%(cards)s", "x" * 5000], f"Not a card: “”, “%(cards)s”, “{'x' * 20}”."),
        ([], "Missing from the deck: AC, 2C,"),
        ([7, *DECK[1:]], "must be text"),
        ([None, *DECK[1:]], "null"),
        (["\ud800", *DECK[1:]], "lone surrogate"),
        (" ".join(DECK), "must be a list"),
        (DECK * 5, "at most"),
    ],
    ids=range(11),
)
def test_a_bad_deck_is_refused_with_its_wrong_cards_and_creates_nothing(player, deck, named):
    answer = player.post("/games", deck=deck)
    assert refusal(answer) == (400, "invalid")
    assert named in answer.json()["error"]["message"]
    assert not PlayerRow.objects.exists()


@pytest.mark.parametrize("extra", [{"seed": "x"}, {"level": 1}, {"retry": "x"}, {"winnable": True}])
def test_a_deck_cannot_be_given_with_another_deal(player, extra):
    assert refusal(player.post("/games", deck=DECK, **extra)) == (400, "invalid")


def test_retries_challenges_links_and_the_export_keep_the_deck(player, friend):
    game = player.resign(player.start(deck=DECK, draw=2))
    copies = [
        player.start(retry=game["id"]),
        friend.redeem(player.link("challenge", game))["game"],
        friend.redeem(player.link("watch", game))["game"],
        ok(player.get("/me/export"))["games"][0],
    ]
    assert [(each["seed"], each["deck"], each["table"]["draw"]) for each in copies] == [(None, DECK, 2)] * 4
    assert [link["about"]["seed"] for link in ok(player.get("/links"))["results"]] == [None, None]


def test_a_line_seen_on_a_deck_marks_the_seed_with_those_cards(player, solver):
    game = player.resign(player.start(deck=DECK))
    assert ok(player.post(f"/games/{game['id']}/review"))["finish"]
    assert player.start(seed=SEED)["assisted"]
    assert player.start(deck=DECK)["assisted"]


def test_a_game_and_its_exported_row_are_read_with_their_draw_and_rules(player):
    game = player.play(player.start(seed=SEED, draw=2, rules="casino"), "s s")
    export = player.get("/me/export").text
    [row] = [line for line in export.splitlines() if '"log":' in line]
    for text in (json.dumps(game, indent=2), row):
        assert ok(player.post("/decks", text=text)) == {"deck": DECK, "draw": 2, "rules": "casino"}
