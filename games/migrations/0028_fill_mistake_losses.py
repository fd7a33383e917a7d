"""The statistics weigh each mistake by the chance that it cost, which the stored findings have."""

from typing import Any

from django.db import migrations

BEST, PLAYED, FAULT = 2, 3, 7  # places in a stored choice
BATCH = 200


def fill_losses(apps: Any, schema_editor: Any) -> None:
    analyses = apps.get_model("games", "Analysis").objects.using(schema_editor.connection.alias)
    games = list(analyses.filter(accuracy__isnull=False).values_list("pk", flat=True))
    for start in range(0, len(games), BATCH):
        rows = list(analyses.filter(pk__in=games[start : start + BATCH]))
        for row in rows:
            choices, passes, _chance = row.findings
            row.losses = [round(each[BEST] - each[PLAYED], 3) for each in choices + passes if each[FAULT]]
        analyses.bulk_update(rows, ["losses"])


class Migration(migrations.Migration):
    dependencies = [("games", "0027_mistake_losses")]

    operations = [migrations.RunPython(fill_losses)]
