from datetime import UTC, date, datetime

from games.core.store.models import Game
from games.web.db.rows import fetch_one, update_one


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
