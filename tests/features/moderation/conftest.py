import pytest

from games.web.limits import rates
from tests.api import ok
from tests.features.moderation.staff import Operator
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)


@pytest.fixture(autouse=True)
def quick_logins(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    rates._counters.cache_clear()


@pytest.fixture
def operator(db):
    operator = Operator()
    assert operator.log_in().status_code == 302
    return operator


@pytest.fixture
def bob(tuesday, player):
    ok(player.patch("/me", name="<b>Bob"))
    player.play(player.start(daily=tuesday), WIN)
    player.club = ok(player.post("/clubs", name="Rude club"))
    return player
