from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0028_fill_mistake_losses"),
    ]

    operations = [
        migrations.AddField(
            model_name="link",
            name="code_digest",
            field=models.CharField(blank=True, max_length=64, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="link",
            name="code_expires_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="link",
            name="code_token_digest",
            field=models.CharField(blank=True, max_length=64, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="link",
            name="code_used_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="code",
            field=models.CharField(blank=True, max_length=6, null=True, unique=True),
        ),
    ]
