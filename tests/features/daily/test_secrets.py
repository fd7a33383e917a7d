"""Nothing gives a player in their ranked attempt the seed or a face-down card."""

from datetime import timedelta

import pytest

from games.core.play import shown
from games.models import Game
from games.rules.deal import deal, deck_for
from games.rules.moves import play_all
from games.urls import api
from games.web.broadcast import push
from tests.api import Player, ok, refusal
from tests.reference import golden

SEED, _DRAW, WIN = golden("a win", 3)
FACE_DOWN = deck_for(SEED)[:12]
NOT_ABOUT_ONE_PLAYER = ("schema", "races", "puzzles/next")


def assert_secret(text):
    assert text
    assert SEED not in text
    assert not [card for card in FACE_DOWN if f'"{card}"' in text.replace("\\", "")]
    assert "".join(FACE_DOWN[:3]) not in text


def json_of(answer):
    ok(answer)
    return answer.text


def everything_shown_to(player, game, day):
    """Every route, with GET and POST, and every page."""
    routes = [str(route.pattern) for route in api if not str(route.pattern).startswith(NOT_ABOUT_ONE_PLAYER)]
    paths = ["/" + route.replace("<slug:id>", game["id"]).replace("<str:date>", day) for route in routes]
    read = {path: player.get(path) for path in paths}
    # An error holds no secret, so make sure that the routes which show the game did answer.
    for path in ("/games", "/me/export", f"/games/{game['id']}"):
        assert game["id"] in str(ok(read[path]))
    for route in ("log", "access", "rivals"):
        ok(read[f"/games/{game['id']}/{route}"])
    answers = list(read.values())
    answers += [player.post(path) for path in paths if path != "/games" and not path.endswith("resign")]
    answers += [player.post("/games", daily=day), player.post("/games", retry=game["id"])]
    answers += [player.try_moves(game, "redo"), player.try_moves({**game, "version": 999}, "s")]
    answers += [player.post("/links", kind="challenge", game=game["id"])]
    redeemed = [
        Player().post("/links/redeem", token=player.link(kind, game)["token"])
        for kind in ("game", "watch", "player")
    ]
    assert {ok(answer)["game"]["id"] for answer in redeemed} == {game["id"]}
    answers += redeemed
    pages = ["/", f"/games/{game['id']}", f"/games/{game['id']}/review", "/games", "/daily", f"/daily/{day}"]
    shown_pages = [player.client.get(page) for page in pages]
    assert {page.status_code for page in shown_pages} == {200}
    return "\n".join(answer.text for answer in [*answers, *shown_pages])


def test_the_check_itself_sees_an_open_deal(player, tuesday, solver):
    shown = everything_shown_to(player, player.start(seed=SEED, draw=3), tuesday)
    with pytest.raises(AssertionError):
        assert_secret(shown.replace(SEED, ""))


def test_no_route_page_push_error_or_export_tells(player, tuesday, solver, monkeypatch):
    pushed = []
    monkeypatch.setattr(push, "send", lambda kind, key, event: pushed.append(str(event)))
    game = player.play(player.start(daily=tuesday), [*WIN[:100], *["undo"] * 100, "s"])
    pushed.pop(0)
    assert_secret(everything_shown_to(player, game, tuesday))
    assert any("snapshot" in event for event in pushed)
    assert_secret("\n".join(pushed))
    assert refusal(player.post("/games", retry=game["id"])) == (403, "forbidden")
    assert player.resign(game)["seed"] == SEED


def test_a_merged_in_game_on_the_same_deal_does_not_tell(player, friend, tuesday, solver):
    game = player.start(daily=tuesday)
    other = friend.resign(friend.start(daily=tuesday))
    assert_secret(json_of(player.post("/links/redeem", token=friend.link("player")["token"])))
    assert_secret(everything_shown_to(player, other, tuesday))
    assert refusal(player.post(f"/games/{other['id']}/review")) == (403, "forbidden")
    player.resign(game)
    assert player.read(other)["seed"] == SEED


def test_a_friends_links_do_not_tell(player, friend, tuesday, time_machine):
    theirs = friend.play(friend.start(daily=tuesday), WIN)
    challenge, watch = friend.link("challenge", theirs), friend.link("watch", theirs)
    assert refusal(player.post("/races", challenge=challenge["token"])) == (403, "forbidden")
    assert_secret(json_of(player.post("/links/preview", token=challenge["token"])))
    game = player.redeem(challenge)["game"]
    assert (game["ranked"], game["seed"]) == (True, None)
    assert_secret(json_of(player.get(f"/games/{game['id']}/rivals")))
    assert refusal(player.post("/links/redeem", token=watch["token"])) == (403, "forbidden")
    assert refusal(player.post("/races", challenge=challenge["token"])) == (403, "forbidden")
    player.resign(game)
    assert player.redeem(watch)["game"]["seed"] == SEED
    # A race would show the deal to whoever joins or watches it.
    assert refusal(friend.post("/races", challenge=challenge["token"])) == (403, "forbidden")
    assert not ok(friend.post("/links/preview", token=challenge["token"]))["can_race"]
    time_machine.shift(timedelta(days=1))
    ok(player.post("/races", challenge=challenge["token"]))


def test_a_player_link_that_opens_on_the_other_attempt_does_not_tell(player, friend, tuesday):
    player.start(daily=tuesday)
    other = friend.resign(friend.start(daily=tuesday))
    assert_secret(json_of(player.post("/links/redeem", token=friend.link("player", other)["token"])))


def test_lists_of_links_and_shared_games_give_no_competed_deal_away(player, friend, tuesday):
    theirs = friend.resign(friend.start(daily=tuesday))
    player.redeem(friend.link("watch", theirs))
    player.link("watch", player.start(daily=tuesday))
    assert ok(player.get("/games?shared=true"))["results"] == []
    assert ok(player.get("/links"))["results"][0]["about"]["seed"] is None
    page = player.client.get(f"/games/{theirs['id']}")
    assert (page.status_code, "You are playing this deal yourself" in page.text) == (403, True)


def test_a_deck_cannot_test_a_guess_at_the_ranked_deal(player, friend, tuesday):
    game = player.start(daily=tuesday)
    decks = [[*guess, *game["seen"][12:]] for guess in (FACE_DOWN, FACE_DOWN[::-1])]
    right, wrong = (ok(player.post("/deals/preview", deck=deck)) for deck in decks)
    assert right == wrong
    for deck in decks:
        typed = player.start(deck=deck)
        assert not typed["assisted"]
        player.redeem(friend.link("watch", friend.start(deck=deck)))
    for row in Game.objects.filter(player__games=game["id"], seed=""):
        shown.record_line(row.player_id, row)
    assert [line["deck"] for line in ok(player.get("/me/export"))["seen_lines"]] == [None, None]
    assert len(ok(player.get("/games?shared=true"))["results"]) == 2


def test_advice_on_a_line_stops_at_the_first_card_that_the_attempt_hides(player, tuesday, solver):
    game, opening = player.start(daily=tuesday), deal(SEED, 3)
    shows = next(count for count in range(len(WIN)) if len(play_all(opening, WIN[:count]).reserve) < 13)

    def ask(line):
        return player.post(f"/games/{game['id']}/advice", line=line)

    # Whether the next move is legal must not tell the card either.
    for more in ([], ["rf"], ["r1"], WIN[shows:]):
        assert refusal(ask(WIN[:shows] + more)) == (403, "forbidden")
    assert not player.read(game)["assisted"]
    assert_secret(json_of(ask(WIN[: shows - 1])))
    assert player.read(game)["assisted"]
    game = player.play(game, WIN[:shows])
    ok(ask(WIN[:shows]))
    player.resign(game)
    ok(ask(WIN[:-1]))
