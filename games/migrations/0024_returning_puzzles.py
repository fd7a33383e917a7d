import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0023_difficulty"),
    ]

    operations = [
        migrations.AddField(
            model_name="ownpuzzle",
            name="reviewed",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="seenpuzzle",
            name="due_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seenpuzzle",
            name="misses",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seenpuzzle",
            name="shown_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddIndex(
            model_name="seenpuzzle",
            index=models.Index(fields=["player", "due_at"], name="missed_puzzles_due"),
        ),
    ]
