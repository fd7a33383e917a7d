from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0025_fill_returning_puzzles")]

    operations = [migrations.AddField("analysis", "losses", models.JSONField(default=list))]
