"""`python -m benchmarks.long_games`: a move and an undo early in a Relaxed game, and after thousands of shuffles."""

from statistics import median
from time import perf_counter

from benchmarks.databases import use_database

# isort: split
from benchmarks.api_client import ApiClient
from games.rules.deal import deal
from games.rules.moves import column_moves, is_run, play
from games.rules.outlook import is_shuffle
from games.rules.rule_sets import RULE_SETS
from games.variants.solve import solve_within

ENTRIES = (5, 500, 5000, 50_000)
ROUNDS = 200
RULES = RULE_SETS["relaxed"]


def early_shuffle() -> tuple[str, list[str], list[str]]:
    """A seed, a short opening, and then a run's move and its move back."""
    for seed in (f"c{number}" for number in range(1000)):
        table, opening = deal(seed, 1, RULES), []
        for move in solve_within(table, 10_000).moves[: ENTRIES[0]]:
            table = play(table, move)
            opening.append(move)
            for run in filter(is_run, column_moves(table)):
                if is_shuffle(table, run):
                    return seed, opening, [run, run[1] + run[0] + run[2:]]
    raise LookupError("No deal has an early shuffle.")


def main() -> None:
    use_database("long")
    player, (seed, opening, to_and_fro) = ApiClient(), early_shuffle()
    times: dict[tuple[int, str], list[float]] = {}
    games = {
        entries: player.play(
            player("post", "games", seed=seed, draw=1, rules=RULES.name),
            opening + to_and_fro * ((entries - len(opening)) // 2),
        )
        for entries in ENTRIES
    }
    for _round in range(ROUNDS):
        for entries, game in games.items():
            for move in (to_and_fro[0], "undo"):
                began = perf_counter()
                game = player("post", f"games/{game['id']}/moves", version=game["version"], moves=[move])
                times.setdefault((entries, move), []).append(perf_counter() - began)
            games[entries] = game
    print("| Moves in the line | A move | ÷ first row | An undo | ÷ first row |\n| ---: |" + " ---: |" * 4)
    for entries in ENTRIES:
        medians = [
            [median(times[each, move]) for each in (entries, ENTRIES[0])] for move in (to_and_fro[0], "undo")
        ]
        print(f"| {entries:,} |", *(f"{own * 1000:.2f} ms | {own / first:.2f}× |" for own, first in medians))


if __name__ == "__main__":
    main()
