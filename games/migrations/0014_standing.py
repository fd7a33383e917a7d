"""Records when each game entered its contests. The time of an older game's first card move is not stored, unless it
was a ranked daily attempt, so the time of its deal stands in.
"""

from typing import Any

from django.db import migrations, models
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def fill_entered_at(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    attempts = apps.get_model("games", "Attempt").objects.filter(game=OuterRef("pk"))
    games.filter(card_moves__gt=0).update(
        entered_at=Coalesce(Subquery(attempts.values("first_move_at")), F("started_at"))
    )
    games.filter(card_moves=0).exclude(status="playing").update(entered_at=F("played_at"))


class Migration(migrations.Migration):
    dependencies = [("games", "0013_club_links_and_titles")]

    operations = [
        migrations.AddField(model_name="game", name="entered_at", field=models.DateTimeField(null=True)),
        migrations.AddField(
            model_name="race", name="circle", field=models.CharField(default="", max_length=16)
        ),
        migrations.AddField(
            model_name="seat", name="stuck", field=models.CharField(default="", max_length=9)
        ),
        migrations.RunPython(fill_entered_at, migrations.RunPython.noop),
    ]
