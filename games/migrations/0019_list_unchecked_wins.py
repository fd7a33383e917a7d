"""Lists the stored wins, oldest first. The server then checks them for awards in the background."""

from typing import Any

from django.db import migrations

BATCH = 2000


def list_wins(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    model = apps.get_model("games", "UncheckedWin")
    wins = apps.get_model("games", "Game").objects.using(database).filter(status="won").order_by("played_at")
    rows = [model(game_id=game_id) for game_id in wins.values_list("pk", flat=True)]
    model.objects.using(database).bulk_create(rows, BATCH, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0018_awards")]

    operations = [migrations.RunPython(list_wins, migrations.RunPython.noop)]
