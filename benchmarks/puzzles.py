"""What the next puzzle costs with 100,000 answers stored, as a ratio to 100.

Run as `python -m benchmarks.puzzles`.
"""

import shutil
from datetime import timedelta

from benchmarks.databases import copy_row, median_ms, use_database

# isort: split
from django.db import connection
from django.utils import timezone

from benchmarks.api_client import ApiClient
from games.features.puzzles.catalogue import shipped
from games.models import Player, SeenPuzzle

SIZES = (100, 100_000)
ANSWERS_A_PLAYER = 100
ROUNDS = 200


def add_answers(count: int) -> None:
    """Other players' answers, spread evenly over the catalogue."""
    first, entries = Player.objects.get(), shipped()
    copy_row(first, count // ANSWERS_A_PLAYER, id="original.id + n")
    answered_at = timezone.now() - timedelta(days=1)
    rows = (
        SeenPuzzle(
            player_id=first.pk + 1 + n // ANSWERS_A_PLAYER,
            puzzle_id=entries[n % len(entries)].id,
            answered_at=answered_at,
            number=1 + n % ANSWERS_A_PLAYER,
        )
        for n in range(count)
    )
    SeenPuzzle.objects.bulk_create(rows)


def main() -> None:
    original, player = use_database("original"), ApiClient()
    player("post", "puzzles/next")
    connection.close()
    for size in SIZES:
        shutil.copy(original, original.with_stem(str(size)))
        use_database(str(size))
        add_answers(size)

    best = {entry.id: entry.outcomes[0].option.moves for entry in shipped()}
    given: list[str] = []

    def answer() -> None:
        puzzle = given.pop()
        player("post", f"puzzles/{puzzle}/answer", moves=best[puzzle])

    requests = {
        "POST /puzzles/next": lambda: given.append(player("post", "puzzles/next")["id"]),
        "POST /puzzles/{id}/answer": answer,
        "GET /puzzles": lambda: player("get", "puzzles"),
    }
    print(f"| Route | ms with {SIZES[0]:,} answers | ms with {SIZES[1]:,} | Ratio |")
    print("| --- | ---: | ---: | ---: |")
    for label, (small, large) in median_ms(list(map(str, SIZES)), requests, ROUNDS).items():
        print(f"| `{label}` | {small:.2f} | {large:.2f} | {large / small:.2f} |")


if __name__ == "__main__":
    main()
