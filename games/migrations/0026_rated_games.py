import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0025_fill_returning_puzzles"),
    ]

    operations = [
        migrations.CreateModel(
            name="RatedGame",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rated",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("played_at", models.DateTimeField()),
                ("version", models.PositiveIntegerField()),
                ("method", models.PositiveSmallIntegerField()),
                ("sums", models.JSONField(null=True)),
                ("claimed_at", models.DateTimeField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rated_games",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["player", "-played_at"], name="rated_game_by_player")],
            },
        ),
    ]
