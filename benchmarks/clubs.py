"""What opening a club of 200 with a year of results costs, as a ratio to a club of 5.

Run as `python -m benchmarks.clubs`.
"""

from datetime import date, timedelta
from random import Random

from benchmarks.databases import copy_row, median_ms, use_database

# isort: split
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.api_client import ApiClient
from games.features.clubs import scores
from games.features.daily.calendar import month_of
from games.models import Attempt, Club, Game, Member, Player

SIZES = (5, 200)
DAYS = 365
ROUNDS = 200


@transaction.atomic
def fill(size: int, today: date) -> None:
    """Every member has played every day."""
    random, days = Random(size), [today - timedelta(days=back) for back in range(DAYS)]
    owner, first = Member.objects.get(), Player.objects.get()
    Club.objects.update(first_month=month_of(days[-1]))
    joined = timezone.now() - timedelta(days=DAYS + 1)
    Member.objects.update(joined_at=joined)
    players = [first, *Player.objects.bulk_create(Player(name=f"Member {n}") for n in range(1, size))]
    Member.objects.bulk_create(
        Member(club=owner.club, player=each, name=each.name, uses_nickname=True, joined_at=joined)
        for each in players[1:]
    )
    copy_row(Game.objects.get(), size * DAYS, id="printf('%%016d', n)")
    Attempt.objects.bulk_create(
        Attempt(
            game_id=f"{1 + n:016d}",
            player=players[n % size],
            date=days[n // size],
            home=random.choice((52, random.randrange(2, 52))),
            card_moves=random.randrange(55, 120),
        )
        for n in range(size * DAYS)
    )
    for player in players:
        scores.renew(player.pk, set(map(month_of, days)))


def main() -> None:
    today, original, member = timezone.now().date(), use_database("original"), ApiClient()
    club = member("post", "clubs", name="Benchmark")["id"]
    member("post", f"games/{member('post', 'games', seed='benchmark')['id']}/resign")
    connection.close()
    queries = []
    for size in SIZES:
        original.with_stem(str(size)).write_bytes(original.read_bytes())
        use_database(str(size))
        fill(size, today)
        member("get", f"clubs/{club}/page/{today}")  # this stores the year's champions
        with CaptureQueriesContext(connection) as made:
            member("get", f"clubs/{club}/page/{today}")
        queries.append(len(made))

    def open_club() -> None:
        """The three requests that the browser makes, apart from cached files."""
        member("get", f"/clubs/{club}")
        other = member("get", f"clubs/{club}/page/{today}")["club"]["members"][1]["id"]
        member("get", f"clubs/{club}/members/{other}/record")

    requests = {
        "Opening the club": open_club,
        "Its tables alone": lambda: member("get", f"clubs/{club}/page/{today}"),
    }
    print(f"| | {SIZES[0]} members | {SIZES[1]} members | Ratio |\n| --- | ---: | ---: | ---: |")
    for label, (small, large) in median_ms(list(map(str, SIZES)), requests, ROUNDS).items():
        print(f"| {label} | {small:.1f} ms | {large:.1f} ms | {large / small:.2f} |")
    print(f"| Queries for the tables | {queries[0]} | {queries[1]} | |")


if __name__ == "__main__":
    main()
