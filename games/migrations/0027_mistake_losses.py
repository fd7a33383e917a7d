from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0026_rated_games")]

    operations = [migrations.AddField("analysis", "losses", models.JSONField(default=list))]
