"""Keys the winning lines that players have seen, and records who has seen the dailies that may still be open.

No stored result changes. An unfinished attempt whose deal its player had seen elsewhere is marked if they play on.
"""

import hashlib
from datetime import UTC, datetime, time, timedelta
from typing import Any

import django.utils.timezone
from django.db import migrations, models

BATCH = 2000
OPEN_AT_ONCE = timedelta(days=2)  # between the oldest open date and the newest
OPENS_EARLY = timedelta(hours=14)


def deal_key(deck: str) -> str:
    """A copy of `rules.same_deal.deal_key`, for a deck as it is stored."""
    ordered = deck[36:] + deck[24:28]

    def renamed(cards: str) -> list[tuple[int, int]]:
        return [(ordered.find(cards[at]), ordered.find(cards[at + 1])) for at in range(0, len(cards), 2)]

    shape = renamed(ordered) + sorted(renamed(deck[28:36]))
    return hashlib.sha256(repr(shape).encode()).hexdigest()[:32]


def fill_keys(apps: Any, schema_editor: Any) -> None:
    lines = apps.get_model("games", "SeenLine").objects.using(schema_editor.connection.alias)
    for pk, deck in list(lines.values_list("pk", "deck")):
        lines.filter(pk=pk).update(key=deal_key(deck))


def fill_shown_deals(apps: Any, schema_editor: Any) -> None:
    def rows(name: str) -> Any:
        return apps.get_model("games", name).objects.using(schema_editor.connection.alias)

    newest = rows("Game").aggregate(day=models.Max("daily"))["day"]
    if not newest:
        return
    oldest = newest - OPEN_AT_ONCE
    dailies = rows("Game").filter(daily__gte=oldest).values_list("daily", "deck").distinct()
    days = {deal_key(deck): day for day, deck in dailies}
    games = rows("Game").filter(started_at__gte=datetime.combine(oldest, time(), UTC) - OPENS_EARLY)
    # The time at which a link was opened was not kept. The time at which it was made is the nearest thing.
    by_link = ("player", "link__game", "link__game__daily", "link__game__deck", "link__created_at")
    showings = [
        *games.values_list("player", "id", "daily", "deck", "started_at"),
        *rows("Grant").filter(link__game__in=games).values_list(*by_link),
    ]
    ranked = games.filter(ranked=True).values_list("player", "daily", "id", "status", named=True)
    attempts = {(game.player, game.daily): game for game in ranked}
    model, shown = apps.get_model("games", "ShownDeal"), []
    for player, game, daily, deck, at in showings:
        day = daily or days.get(deal_key(deck))
        attempt = attempts.get((player, day))
        if attempt and attempt.id != game:
            if attempt.status != "playing":
                continue  # or a later merge would mark it for what the last release allowed
            unmarked = rows("Game").filter(pk=attempt.id, assisted=False, advised_at=None)
            unmarked.update(advised_at=django.utils.timezone.now())
        if day:
            shown.append(model(player_id=player, contest=str(day), game=game, at=at))
    rows("ShownDeal").bulk_create(shown, BATCH)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_shown_deals")]

    operations = [
        migrations.RunPython(fill_keys, migrations.RunPython.noop),
        migrations.RunPython(fill_shown_deals, migrations.RunPython.noop),
    ]
