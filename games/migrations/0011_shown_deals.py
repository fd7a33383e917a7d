import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0010_moderation_and_bots")]

    operations = [
        migrations.AddField(
            model_name="seenline",
            name="key",
            field=models.CharField(default="", max_length=32),
            preserve_default=False,
        ),
        migrations.AddIndex(
            model_name="seenline", index=models.Index(fields=["player", "key"], name="line_by_key")
        ),
        migrations.CreateModel(
            name="ShownDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("contest", models.CharField(max_length=32)),
                ("game", models.CharField(max_length=16)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="shown_deals",
                        to="games.player",
                    ),
                ),
            ],
            options={"indexes": [models.Index(fields=["player", "contest"], name="shown_by_contest")]},
        ),
    ]
