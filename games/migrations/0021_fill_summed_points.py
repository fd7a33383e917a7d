"""A club's points become a sum. A month that has ended everywhere keeps the average that decided its title."""

from datetime import date, timedelta
from typing import Any

from django.db import migrations
from django.utils import timezone


def next_month(month: date) -> date:
    return (month + timedelta(days=31)).replace(day=1)


def final_average(best_first: bytes, days: int, month: date, first_day: date) -> float:
    """Release 1.1's rule. `days` has a bit for each day played. Any other day since joining or first playing is a 0."""
    length = (next_month(month) - month).days
    played = [day for day in range(length) if days >> day & 1]
    due = length - min([*played, max(0, (first_day - month).days), length])
    counted = max(7, due - due // 7)
    return round(sum(best_first[:counted]) / counted, 1)


def fill_points(apps: Any, schema_editor: Any) -> None:
    clubs, scores, titles, attempts = (
        apps.get_model("games", model).objects.using(schema_editor.connection.alias)
        for model in ("Club", "MonthScore", "Champion", "Attempt")
    )
    first_open = (timezone.now() - timedelta(hours=12)).date().replace(day=1)
    clubs.update(summed_from=first_open)
    titles.filter(month__gte=first_open).delete()  # only a wrong clock can have given these
    counted = attempts.filter(unlisted__in=("", "hidden"), card_moves__gt=0, assisted=False)
    rows = list(scores.select_related("member"))
    for score in rows:
        month, best_first = score.month, bytes(score.best_first)
        score.played = len(best_first)
        if month < first_open:
            score.points = final_average(best_first, score.days, month, score.member.first_day)
        else:
            own = counted.filter(player=score.member.player_id, date__gte=month, date__lt=next_month(month))
            score.points = sum(100 if home == 52 else home for home in own.values_list("home", flat=True))
            score.decided = False
    scores.bulk_update(rows, ["points", "played", "decided"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0020_summed_points")]

    operations = [migrations.RunPython(fill_points)]
