"""Fills the new columns from what is stored. Streaks get the values that the last release showed."""

from datetime import UTC, datetime, time, timedelta
from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery

BOARD_CLOSES_AFTER = timedelta(hours=36)  # from the start of its date in UTC
BATCH = 2000


def fill_streaks(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    model = apps.get_model("games", "WinStreak")
    games = apps.get_model("games", "Game").objects.using(database).order_by("player", "draw", "played_at")
    rows = games.values_list(
        "player", "draw", "id", "status", "assisted", "card_moves", "played_at", named=True
    )
    streaks = []
    for (player_id, draw), group in groupby(rows.iterator(BATCH), key=lambda row: row[:2]):
        streak, played = model(player_id=player_id, draw=draw), [game for game in group if game.card_moves]
        for game in played:
            if game.status == "won":
                streak.current += not game.assisted
                streak.best = max(streak.best, streak.current)
            elif game.status == "playing" and game is played[-1]:
                streak.game_id = game.id
            else:
                streak.current, streak.broken_at = 0, game.played_at
        streaks.append(streak)
    model.objects.using(database).bulk_create(streaks, BATCH)


def fill_columns(apps: Any, schema_editor: Any) -> None:
    def rows(name: str) -> Any:
        return apps.get_model("games", name).objects.using(schema_editor.connection.alias)

    for day in set(rows("Attempt").values_list("date", flat=True).distinct()):
        closes_at = datetime.combine(day, time(), UTC) + BOARD_CLOSES_AFTER
        rows("Game").filter(attempt__date=day).update(ranked_until=closes_at)
    # The time of the first card move was not kept. The start of the game is the nearest thing.
    began = rows("Game").filter(pk=OuterRef("game")).values("started_at")
    rows("Attempt").filter(card_moves__gt=0).update(first_move_at=Subquery(began))
    # Each screen that made such a link told the player to keep it as their way back.
    rows("Link").filter(kind="player", game=None).update(recovery=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_records_and_contests")]

    operations = [
        migrations.RunPython(fill_streaks, migrations.RunPython.noop),
        migrations.RunPython(fill_columns, migrations.RunPython.noop),
    ]
