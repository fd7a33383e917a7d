"""Races that were waiting before this release get a code too."""

import secrets
from typing import Any

from django.db import migrations

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def give_codes(apps: Any, schema_editor: Any) -> None:
    races = apps.get_model("games", "Race").objects.using(schema_editor.connection.alias)
    waiting = list(races.filter(status="waiting").values_list("pk", flat=True))
    codes: set[str] = set()
    while len(codes) < len(waiting):
        codes.add("".join(secrets.choice(ALPHABET) for _ in range(6)))
    for race_id, code in zip(waiting, codes, strict=True):
        races.filter(pk=race_id).update(code=code)


class Migration(migrations.Migration):
    dependencies = [("games", "0029_codes")]

    operations = [migrations.RunPython(give_codes)]
