"""Every score starts undecided, so each club's champions are checked against the games when they are next read."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_fill_shown_deals"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="club",
            name="undecided_month",
        ),
        migrations.AddField(
            model_name="invitation",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to="games.member",
            ),
        ),
        migrations.AddField(
            model_name="monthscore",
            name="decided",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="monthscore",
            index=models.Index(
                condition=models.Q(("decided", False)), fields=["member", "month"], name="score_undecided"
            ),
        ),
    ]
