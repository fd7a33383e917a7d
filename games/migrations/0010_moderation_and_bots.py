from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

from games.migrations._name_key import name_key


def fill_name_keys(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("games", "Player").objects.using(schema_editor.connection.alias)
    rows = [(name_key(name), pk) for pk, name in players.values_list("pk", "name")]
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany("UPDATE games_player SET name_key = %s WHERE id = %s", rows)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_rule_sets"),
    ]

    operations = [
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("name_key", models.CharField(db_index=True, max_length=240)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AlterModelOptions(
            name="attempt",
            options={"verbose_name": "daily result"},
        ),
        migrations.AlterModelOptions(
            name="member",
            options={"verbose_name": "club member"},
        ),
        migrations.RemoveIndex(
            model_name="attempt",
            name="board_order",
        ),
        migrations.AddField(
            model_name="attempt",
            name="unlisted",
            field=models.CharField(
                choices=[("bot", "Bot"), ("hidden", "Hidden"), ("removed", "Removed")],
                default="",
                max_length=7,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="bot",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="hidden",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="name_key",
            field=models.CharField(db_index=True, default="", max_length=240),
        ),
        migrations.AlterField(
            model_name="club",
            name="name",
            field=models.CharField(max_length=400),
        ),
        migrations.AlterField(
            model_name="member",
            name="name",
            field=models.CharField(max_length=400),
        ),
        migrations.AlterField(
            model_name="player",
            name="name",
            field=models.CharField(max_length=240),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                fields=["date", "unlisted", "assisted", "-home", "card_moves", "game"], name="board_order"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["started_at"], name="game_started"),
        ),
        migrations.AddField(
            model_name="report",
            name="reporter",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reports",
                to="games.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("reporter", "name_key"), name="one_report_per_name"),
        ),
        migrations.RunPython(fill_name_keys, migrations.RunPython.noop),
    ]
