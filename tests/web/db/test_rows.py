from datetime import UTC, date, datetime

from django.db import transaction
from django.forms import model_to_dict

from games.models import Game, Race
from games.web.db.rows import fetch_one, save_one, update_one
from tests.api import ok


def values(game):
    return {field.attname: getattr(game, field.attname) for field in Game._meta.fields}


def test_a_row_is_written_and_read_just_as_the_orm_would(player):
    game_id = player.start(seed="hello")["id"]
    changes = {
        "daily": date(2027, 1, 5),
        "played_at": datetime(2027, 1, 5, 1, 2, 3, 456, UTC),
        "log_tail": b"\0\xff%s",
        "assisted": True,
        "level": None,
        "line": "'; --",
    }
    assert update_one(Game, changes, id=game_id, revision=0)
    fetched, by_orm = values(fetch_one(Game, id=game_id)), values(Game.objects.get(pk=game_id))
    assert fetched == by_orm == by_orm | changes
    assert list(map(type, fetched.values())) == list(map(type, by_orm.values()))


def test_a_row_that_does_not_match_is_left_alone(player):
    game_id = player.start(seed="hello")["id"]
    assert fetch_one(Game, id="missing") is None
    assert not update_one(Game, {"assisted": True}, id=game_id, revision=1)
    assert not Game.objects.get(pk=game_id).assisted


def test_a_locked_row_is_saved_whole(player):
    race_id = ok(player.post("/races"), 201)["id"]
    with transaction.atomic():
        race = fetch_one(Race, True, id=race_id)
        race.rematch_id, race.due_at = race_id, datetime(2027, 1, 5, tzinfo=UTC)
        save_one(race)
    assert model_to_dict(Race.objects.get()) == model_to_dict(race)
