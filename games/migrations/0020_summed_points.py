import datetime

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0019_list_unchecked_wins")]

    operations = [
        migrations.AddField("club", "summed_from", models.DateField(default=datetime.date.min)),
        migrations.RenameField("monthscore", "points", "best_first"),
        migrations.AddField("monthscore", "points", models.FloatField(default=0), preserve_default=False),
        migrations.AddField(
            "monthscore", "played", models.PositiveSmallIntegerField(default=0), preserve_default=False
        ),
    ]
