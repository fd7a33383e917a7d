"""`python -m benchmarks.board` times reading a daily leaderboard of 1,000 results, and one of 100,000."""

import statistics
from time import perf_counter, sleep

from benchmarks.databases import copy_row, use_database

# isort: split
from django.db import transaction
from django.test import Client
from django.utils import timezone

from games.features.daily.leaderboard import CACHE_SECONDS
from games.models import Attempt, DailyDeal

SIZES = (1_000, 100_000)
SECONDS = 10


def read_for_a_while(results: int) -> list[float]:
    """Return the milliseconds of each read by a player on the leaderboard. Some reads find the cache expired."""
    use_database(str(results))
    today, client = timezone.now().date(), Client()
    DailyDeal.objects.create(date=today, seed="board", draw=3)
    client.post("/api/v1/games", {"daily": today.isoformat()}, content_type="application/json")
    Attempt.objects.update(home=20, card_moves=40)
    own = Attempt.objects.get()
    spread = {
        "home": "1 + abs(random()) %% 52",
        "card_moves": "1 + abs(random()) %% 150",
        "assisted": "n %% 5 = 0",
    }
    with transaction.atomic():
        copy_row(own.player, results - 1, id="1000 + n")
        copy_row(own.game, results - 1, id="printf('%%016d', n)", player_id="1000 + n")
        copy_row(own, results - 1, game_id="printf('%%016d', n)", player_id="1000 + n", **spread)
    sleep(CACHE_SECONDS)  # let the previous leaderboard's cache expire
    times, ends = [], perf_counter() + SECONDS
    while (began := perf_counter()) < ends:
        answer = client.get(f"/api/v1/daily/{today}/board")
        times.append(1000 * (perf_counter() - began))
    assert answer.json()["players"] == results
    return times


def main() -> None:
    small, large = map(read_for_a_while, SIZES)
    print(
        f"| Read | ms with {SIZES[0]:,} results | ms with {SIZES[1]:,} | Ratio |\n| --- | --- | --- | --- |"
    )
    for label, few, many in [
        ("Median", statistics.median(small), statistics.median(large)),
        ("Mean, recounts included", statistics.fmean(small), statistics.fmean(large)),
        ("Slowest", max(small), max(large)),
    ]:
        print(f"| {label} | {few:.2f} | {many:.2f} | {many / few:.2f} |")


if __name__ == "__main__":
    main()
