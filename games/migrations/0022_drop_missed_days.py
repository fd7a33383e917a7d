from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0021_fill_summed_points")]

    operations = [
        migrations.RemoveField("monthscore", "best_first"),
        migrations.RemoveField("monthscore", "days"),
        migrations.RemoveField("member", "first_day"),
    ]
