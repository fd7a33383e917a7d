"""A player is merged or deleted on one device, in the middle of a request from another."""

from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import count

import pytest
from django.db import connection

from tests.api import Player, ok, refusal
from tests.features.clubs.members import join, start_club

WAIT_FOR_LOCK = 0.1  # after this the request goes on, and the merge or deletion waits for its turn


def club_race(player):
    join(club := start_club()[1], "Bo", player)
    return f"/clubs/{club['id']}/race"


ROUTES = {"join": lambda _player: f"/races/{ok(Player().post('/races'))['id']}/join", "club race": club_race}


def interrupted(request, interruption, before_statement):
    """Both answers. The second is None if the request had fewer statements."""
    statements, running = count(), []

    def interrupt():
        try:
            return interruption()
        finally:
            connection.close()

    def wrapper(execute, *statement):
        holds_the_database = connection.in_atomic_block and connection.vendor == "sqlite"
        if not holds_the_database and next(statements) == before_statement:
            running.append(thread.submit(interrupt))
            wait(running, WAIT_FOR_LOCK if connection.in_atomic_block else None)
        return execute(*statement)

    with ThreadPoolExecutor(1) as thread, connection.execute_wrapper(wrapper):
        answer = request()
    return answer, running[0].result() if running else None


@pytest.mark.parametrize("merging", [True, False], ids=["merge", "deletion"])
@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.slow
def test_taking_a_seat_is_answered_clearly_wherever_it_is_interrupted(transactional_db, route, merging):
    for statement in count(1):
        player, other_device, token = Player(), Player(), Player().link("player")["token"]
        ok(player.patch("/me"))
        other_device.client.cookies.update(player.client.cookies)
        merge, delete = (
            partial(other_device.post, "/links/redeem", token=token),
            partial(other_device.delete, "/me"),
        )
        answer, interruption = interrupted(
            partial(player.post, ROUTES[route](player)), merge if merging else delete, statement
        )
        if not interruption:
            break
        assert interruption.status_code in (200, 204)
        assert answer.status_code in ((200,) if route == "join" else (200, 404))
        if merging and answer.status_code == 200:
            seats = ok(player.get(f"/races/{answer.json()['id']}"))["seats"]
            assert sum(seat["you"] for seat in seats) == 1
    assert statement > 3


def test_a_read_whose_row_has_gone_meanwhile_is_asked_to_try_again(transactional_db):
    owner, guest = Player(), Player()
    game = owner.start(seed="hello")
    guest.redeem(owner.link("watch", game))
    answer, _ = interrupted(
        partial(guest.get, f"/games/{game['id']}/access"), partial(owner.delete, "/me"), 4
    )
    assert refusal(answer) == (503, "busy")
