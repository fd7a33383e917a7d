"""The game that a newcomer gets with the home page."""

import pytest
from django.core import signing

from games.core.players.models import Player
from games.core.store.models import Game
from tests.api import ok
from tests.core.pages.markup import boot_of, html_of

pytestmark = pytest.mark.django_db

TIMES = dict.fromkeys(("started_at", "played_at"))


@pytest.fixture
def offered(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        return boot_of(html_of(client.get("/")))["offered"]


def test_the_game_that_is_stored_is_the_one_that_was_shown_however_often_it_is_sent(player, offered):
    first = player.post("/games", offer=offered["offer"])
    assert (first.status_code, first.json() | TIMES) == (201, offered["game"] | TIMES)
    player.play(first.json(), "s")

    again = player.post("/games", offer=offered["offer"])
    assert (again.status_code, again.json()["version"], again.json()["level"]) == (200, 1, 1)
    assert Game.objects.count() == 1


def test_a_browser_that_lost_the_answer_and_its_cookie_still_gets_the_game(player, friend, offered):
    lost = ok(friend.post("/games", offer=offered["offer"]))
    game = ok(player.post("/games", offer=offered["offer"]))
    assert (game["id"], player.play(game, "s")["version"]) == (lost["id"], 1)


def test_a_game_that_was_played_stays_with_its_player(player, friend, offered):
    game = player.play(ok(player.post("/games", offer=offered["offer"])), "s")
    assert friend.post("/games", offer=offered["offer"]).status_code == 400
    assert player.read(game)["version"] == 1


def test_an_offer_that_was_changed_is_refused_and_creates_nobody(player, offered):
    forged = signing.dumps(signing.loads(offered["offer"], salt="offer") | {"level": 12}, key="a guess")
    bodies = [{"offer": text} for text in (forged, offered["offer"][1:], "é:é:é")]
    bodies += [{"offer": offered["offer"], **more} for more in ({"seed": "a"}, {"draw": 3}, {"level": 2})]
    assert {player.post("/games", **body).status_code for body in bodies} == {400}
    assert not Player.objects.exists()
