"""A ranked attempt is assisted if its player is shown the deal elsewhere before it ends."""

from datetime import date, timedelta
from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.core.players.models import Player as PlayerRow
from games.models import Attempt, DailyDeal, Game, SeenLine, ShownDeal
from games.rules.cards import rank_above
from games.rules.deal import deck_for
from games.rules.same_deal import deal_key
from tests.api import Player, ok, refusal
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
DECK = list(deck_for(SEED))
TODAY = "2027-01-05"
FILL = "0012_fill_shown_deals"


@pytest.fixture(autouse=True)
def one_daily(tuesday):
    DailyDeal.objects.exclude(date=tuesday).delete()


def relabelled(deck, suits="CDHS", shift=0):
    return [rank_above(rank, shift) + suits["CDHS".index(suit)] for rank, suit in deck]


def link_to(kind, **deal):
    owner = Player()
    game = owner.start(**deal)
    return owner.link(kind, game if kind == "game" else owner.play(game, WIN))


def player_who_saw_it():
    other = Player()
    other.start(seed=SEED)
    return other


def marks(player, way):
    """The dates that the player is warned of."""
    path = "/links/preview" if "token" in way else "/deals/preview"
    return [mark["date"] for mark in ok(player.post(path, **way))["marks"]]


def take(player, way):
    return ok(player.post("/links/redeem" if "token" in way else "/games", **way))


def token(link):
    return {"token": link["token"]}


def is_marked(player, game):
    """By the game and by the leaderboard, which must agree."""
    marked = player.read(game)["assisted"]
    assert ok(player.get(f"/daily/{TODAY}/board"))["you"]["assisted"] == marked
    return marked


WAYS = {
    "the seed": lambda: {"seed": SEED},
    "another draw and rules": lambda: {"seed": SEED, "draw": 1, "rules": "superior"},
    "suits swapped": lambda: {"deck": relabelled(DECK, "SHDC")},
    "colours swapped and ranks shifted": lambda: {"deck": relabelled(DECK, "DCSH", 5)},
    "a wrong guess at the reserve": lambda: {"deck": [*DECK[11::-1], *DECK[12:]]},
    "a watch link": lambda: token(link_to("watch", seed=SEED)),
    "a game link": lambda: token(link_to("game", deck=relabelled(DECK, shift=1))),
    "a challenge": lambda: token(link_to("challenge", seed=SEED)),
    "joining a player who saw it": lambda: token(player_who_saw_it().link("player")),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("when", ["before", "meanwhile", "after"])
def test_a_showing_is_warned_of_and_marks_the_attempt_unless_it_is_over(player, way, when):
    player.patch("/me")
    if when != "before":
        game = player.play(player.start(daily=TODAY), WIN if when == "after" else WIN[:60])
    wanted = WAYS[way]()
    assert marks(player, wanted) == ([] if when == "after" else [TODAY])
    take(player, wanted)
    assert marks(player, wanted) == []
    if when == "before":
        assert ok(player.get(f"/daily/{TODAY}"))["shown"]
        game = player.play(player.start(daily=TODAY), WIN[:60])
    assert game["ranked"]
    assert is_marked(player, game) == (when != "after")


@pytest.mark.parametrize("kind", ["watch", "game"])
def test_a_friends_ranked_game_marks_even_once_the_link_and_the_friend_are_gone(player, friend, kind):
    theirs = friend.start(daily=TODAY)
    link = friend.link(kind, theirs)
    assert marks(player, token(link)) == [TODAY]
    assert not ShownDeal.objects.exclude(player=Game.objects.get().player).exists()
    player.redeem(link)
    assert not friend.read(theirs)["assisted"]
    friend.delete("/me")
    assert player.start(daily=TODAY)["assisted"]


def test_a_link_that_is_refused_marks_nothing(player):
    game, link = player.play(player.start(daily=TODAY), WIN[:60]), link_to("watch", daily=TODAY)
    assert marks(player, token(link)) == []
    assert refusal(player.post("/links/redeem", **token(link))) == (403, "forbidden")
    assert not is_marked(player, game)


@pytest.mark.parametrize("joins", [True, False])
@pytest.mark.parametrize("seen_first", [True, False])
@pytest.mark.parametrize("days_later", [0, 3])
def test_a_merge_marks_a_finished_attempt_only_for_a_showing_before_its_end(
    player, time_machine, joins, seen_first, days_later
):
    game = player.start(daily=TODAY)
    other = player_who_saw_it() if seen_first else None
    player.play(game, WIN)
    other = other or player_who_saw_it()
    time_machine.shift(timedelta(days=days_later))
    opener, maker = (player, other) if joins else (other, player)
    link = maker.link("player")
    assert marks(opener, token(link)) == [TODAY] * seen_first
    opener.redeem(link)
    assert is_marked(player, game) == seen_first
    assert player.me()["stats"]["coached"]["won"] == seen_first


def test_playing_ones_own_attempt_on_a_second_device_and_then_merging_marks_nothing(player, friend):
    game = player.start(daily=TODAY)
    friend.redeem(player.link("game", game))
    friend.play(game, WIN[:60])
    friend.redeem(player.link("player"))
    assert not is_marked(player, game)


def test_ordinary_play_marks_nothing(player):
    other = player.resign(player.start(seed="hello"))
    assert not player.start(retry=other["id"])["assisted"]
    assert (marks(player, {"seed": "hello"}), ShownDeal.objects.count()) == ([], 0)
    challenge = link_to("challenge", daily=TODAY)
    assert marks(player, token(challenge)) == []
    game = player.play(player.redeem(challenge)["game"], WIN)
    assert not player.start(retry=game["id"])["assisted"]
    assert not player.start(seed=SEED)["assisted"]
    assert not is_marked(player, game)


def test_a_preview_creates_no_player_and_says_nothing_of_a_date_to_come(player):
    DailyDeal.objects.create(date=date(2027, 1, 8), seed="to come", draw=3)
    assert (marks(player, {"seed": SEED}), marks(player, {"seed": "to come"})) == ([TODAY], [])
    assert refusal(player.post("/deals/preview", deck=DECK[1:])) == (400, "invalid")
    assert not PlayerRow.objects.exists()


def test_an_open_deal_gives_no_finish_and_no_race_however_it_is_reached(player, solver, time_machine):
    games = [
        player.resign(player.start(**deal)) for deal in ({"daily": TODAY}, {"deck": relabelled(DECK, "SHDC")})
    ]
    for game in games:
        review = ok(player.post(f"/games/{game['id']}/review"))
        assert (review["verdict"], review["finish"], review["line_withheld"]) == ("winnable", None, True)
        assert refusal(player.post("/races", challenge=player.link("challenge", game)["token"]))[0] == 403
    time_machine.shift(timedelta(days=1))
    assert all(ok(player.post(f"/games/{game['id']}/review"))["finish"] for game in games)


def test_a_racer_cannot_type_in_the_deal_whatever_the_guess_or_the_labels(player):
    game = player.start(seed="hello")
    Game.objects.update(competing=True)
    guess = [*game["deck"][11::-1], *game["deck"][12:]]
    for deck in (game["deck"], guess, relabelled(guess, "SHDC", 2)):
        assert refusal(player.post("/games", deck=deck)) == (403, "forbidden")
    player.start(deck=DECK)


def test_a_key_ignores_labels_and_the_order_of_columns_but_no_other_change():
    random = Random(22)
    for number in range(200):
        deck = list(deck_for(str(number)))
        key = deal_key(tuple(deck))
        assert import_module(f"games.migrations.{FILL}").deal_key("".join(deck)) == key
        same = [*random.sample(deck[:12], 12), *deck[12:14], *random.sample(deck[14:18], 4), *deck[18:]]
        assert deal_key(tuple(relabelled(same, random.sample("CDHS", 4), random.randrange(13)))) == key
        one, other = random.sample(range(18, 52), 2)
        deck[one], deck[other] = deck[other], deck[one]
        assert deal_key(tuple(deck)) != key


def test_the_upgrade_carries_over_games_links_and_lines_and_changes_no_result():
    typist, watcher, playing, finished, learner = (Player() for _ in range(5))
    typist.start(deck=relabelled(DECK, "SHDC"))
    watcher.redeem(link_to("watch", daily=TODAY))
    for each in (playing, finished):
        each.start(seed=SEED)
    begun, won = playing.start(daily=TODAY), finished.play(finished.start(daily=TODAY), WIN)
    lesson = Game.objects.get(pk=learner.start(seed="hello")["id"])
    SeenLine.objects.create(player=lesson.player, deck=lesson.deck, draw=3, key="")
    ShownDeal.objects.all().delete()
    for model in (Game, Attempt):
        model.objects.update(assisted=False)

    loader = MigrationLoader(connection)
    apps = loader.project_state(("games", FILL)).apps
    for operation in loader.get_migration("games", FILL).operations:
        operation.code(apps, SimpleNamespace(connection=connection))

    assert not Game.objects.filter(assisted=True).exists()
    assert [each.start(daily=TODAY)["assisted"] for each in (typist, watcher, learner)] == [True, True, False]
    assert learner.start(deck=relabelled(lesson.cards, shift=3))["assisted"]
    assert is_marked(playing, playing.play(begun, WIN[:60]))
    Player().redeem(finished.link("player"))
    finished.redeem(Player().link("player"))
    assert not is_marked(finished, won)
