"""Stored dailies start ungraded, and the background task grades them."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_fill_report_subjects"),
    ]

    operations = [
        migrations.AddField(
            model_name="dailydeal",
            name="fits_plan",
            field=models.BooleanField(null=True),
        ),
    ]
