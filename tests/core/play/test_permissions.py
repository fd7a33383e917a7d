"""What a game's JSON says a viewer may do is what the routes then allow."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from games.core.play import permissions
from games.models import DailyDeal
from tests.api import Player, ok
from tests.core.pages.markup import boot_of, html_of


def free_game(player, time_machine):
    return player.start(seed="c1", draw=3)


def ranked_attempt(player, time_machine):
    DailyDeal.objects.create(date=timezone.now().date(), seed="c1", draw=3)
    return player.start(daily=str(timezone.now().date()))


def race_game(player, time_machine):
    path = f"/races/{ok(player.post('/races'))['id']}"
    ok(Player().post(f"{path}/join"))
    ok(player.post(f"{path}/start"))
    time_machine.move_to(timezone.now() + timedelta(seconds=10))
    return player.read({"id": ok(player.get(path))["game"]})


def is_allowed(viewer, game, action):
    path = f"/games/{game['id']}"
    requests = {
        "move": lambda: viewer.try_moves(game, "s"),
        "retry": lambda: viewer.post("/games", retry=game["id"]),
        "link": lambda: viewer.post("/links", kind="watch", game=game["id"]),
        "challenge": lambda: viewer.post("/links", kind="challenge", game=game["id"]),
        "put_away": lambda: viewer.patch(path, put_away=True),
    }
    with transaction.atomic():
        status = requests.get(action, lambda: viewer.post(f"{path}/{action}"))().status_code
        transaction.set_rollback(True)
    assert status in (200, 201, 403, 409)
    return status < 300


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("start", [free_game, ranked_attempt, race_game])
def test_the_routes_allow_exactly_what_the_game_lists(player, solver, time_machine, start, finished):
    game, viewers = start(player, time_machine), {"own": player, "play": Player(), "watch": Player()}
    viewers["play"].redeem(player.link("game", game))
    viewers["watch"].redeem(player.link("watch", game))
    game = player.resign(game) if finished else game
    # Resigning twice counts as sending the request again, and is answered like the first time.
    actions = [action for action in permissions.actions() if not (finished and action == "resign")]
    allowed = {
        access: [each for each in actions if is_allowed(viewer, game, each)]
        for access, viewer in viewers.items()
    }
    assert allowed == game["may"]


def test_every_page_has_the_limits(client, db):
    limits = {"levels": 12, "seats": 8, "last_call_seconds": 120}
    assert boot_of(html_of(client.get("/help")))["limits"] == limits
