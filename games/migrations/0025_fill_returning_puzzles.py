"""Puzzles that were missed before this release come back too."""

from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import F


def bring_back_missed(apps: Any, schema_editor: Any) -> None:
    seen = apps.get_model("games", "SeenPuzzle").objects.using(schema_editor.connection.alias)
    seen.filter(number__gt=0, solved=False).update(
        misses=1, shown_at=F("answered_at"), due_at=F("answered_at") + timedelta(days=3)
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0024_returning_puzzles")]

    operations = [migrations.RunPython(bring_back_missed)]
