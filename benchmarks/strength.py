"""How close strength comes to the true win rate, for simulated players of families that its fit never saw.

python -m benchmarks.strength
"""

from collections.abc import Iterable
from math import sqrt
from random import Random
from statistics import mean

from games.core.solving.difficulty import Difficulty
from games.fair.strength.estimate import FEWEST_GAMES, GAMES_USED, estimate
from scripts.coach.players import HELD_OUT
from scripts.coach.strength_games import ANY, KINDS, Played, Record, records_for_command, samples

ROUNDS = 16
COLUMNS = "Error | Mean error | Inside the interval | Its width | No figure"


def measure(players: Iterable[tuple[float, list[Played]]], size: int) -> str:
    """Each player is a true win rate and some games. Errors are root mean squares, and all are in points."""
    rng = Random(0)
    tried = [(true, estimate(each)) for true, games in players for each in samples(games, size, rng)]
    if not (found := [(true, each) for true, each in tried if each]):
        return "too few games"
    errors = [100 * (each.win_rate - true) for true, each in found]
    cells = (
        f"{sqrt(mean(error**2 for error in errors)):.1f}",
        f"{mean(errors):+.1f}",
        f"{mean(each.low <= true <= each.high for true, each in found):.0%}",
        f"{100 * mean(each.high - each.low for _, each in found):.0f}",
        f"{1 - len(found) / len(tried):.0%}",
    )
    return " | ".join(cells)


def counting_error(records: Iterable[Record], games: int | None = None) -> float:
    """Of counting the wins of this many random draw-3 deals. By default, of the true rates themselves."""
    return 100 * sqrt(
        mean(each.win_rate * (1 - each.win_rate) / (games or len(each.results)) for each in records)
    )


def heading(title: str, columns: str) -> None:
    print(f"\n{title}\n\n| {columns} |\n" + "| --- " * (columns.count("|") + 1) + "|")


def main() -> None:
    named = records_for_command(HELD_OUT, ROUNDS, __doc__)
    records = list(named.values())
    print(f"{len(records)} players, each with {len(records[0].games)} rated games.")
    print(f"The true rates have an error of {counting_error(records):.1f}, which the errors below include.")

    heading("By the number of games", f"Games | Deals | {COLUMNS} | Error of counting wins")
    usual = [(each.win_rate, each.of_kind(3, ANY)) for each in records]
    mixed = [(each.win_rate, each.games) for each in records]
    for size in (FEWEST_GAMES, 10, GAMES_USED, 30):
        print(f"| {size} | random, draw 3 | {measure(usual, size)} | {counting_error(records, size):.1f} |")
        print(f"| {size} | of every kind | {measure(mixed, size)} | |")

    heading("After 10 games of one kind", f"Draw | Difficulty | {COLUMNS}")
    for kind in KINDS:
        row = measure([(each.win_rate, each.of_kind(*kind)) for each in records], 10)
        print(f"| {kind[0]} | {kind[1]} | {row} |")
    for difficulty in Difficulty:
        at_any_draw = [
            (true, [game for game in games if game.difficulty == difficulty]) for true, games in mixed
        ]
        print(f"| mixed | {difficulty} | {measure(at_any_draw, 10)} |")

    heading("After 10 random draw-3 deals", f"Player | True rate | {COLUMNS}")
    for player, one in zip(named, usual, strict=True):
        print(f"| {player.name} | {one[0]:.1%} of {len(named[player].results)} | {measure([one], 10)} |")


if __name__ == "__main__":
    main()
