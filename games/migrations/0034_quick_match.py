import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0033_invitation_and_rescues"),
    ]

    operations = [
        migrations.CreateModel(
            name="Queue",
            fields=[
                ("name", models.CharField(max_length=10, primary_key=True, serialize=False)),
                ("filled_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="race",
            name="quick",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="stand_in",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="win_rate",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="queue",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.queue"
            ),
        ),
    ]
