"""How the computer rivals do on deals like those of a race: random, and proven winnable by the solver.

python -m benchmarks.levels_rivals
"""

from itertools import count, islice
from statistics import mean, median

from games.bots.jobs import recording
from games.bots.rivals import RIVALS
from games.rules.deal import DRAWS, deal
from games.rules.moves import play_all
from games.solver.solve import solve

DEALS = 300
EXPERT_DEALS = 100  # it takes about a second for each


def winnable_seeds(draw: int) -> list[str]:
    seeds = (f"race {number}" for number in count())
    return list(islice((seed for seed in seeds if solve(deal(seed, draw), 0.2).verdict == "winnable"), DEALS))


def row(seeds: list[str], draw: int, strength: str) -> str:
    homes, winning_seconds = [], []
    for seed in seeds:
        moves, pauses = zip(*recording(seed, draw, strength), strict=True)
        end = play_all(deal(seed, draw), moves)
        homes.append(end.home)
        if end.won:
            winning_seconds.append(sum(pauses) / 1000)
    minutes, seconds = divmod(round(median(winning_seconds)), 60)
    wins = len(winning_seconds) / len(seeds)
    return f"| {draw} | {strength} | {wins:.0%} | {mean(homes):.1f} | {minutes}:{seconds:02} |"


def main() -> None:
    print(
        f"Simulated: one game on each of {DEALS} winnable deals a draw, or {EXPERT_DEALS} for the expert.\n"
    )
    print("| Draw | Rival | Wins | Mean cards home | Median time of a win |")
    print("| ---: | --- | ---: | ---: | ---: |")
    for draw in DRAWS:
        seeds = winnable_seeds(draw)
        for strength in RIVALS:
            print(row(seeds if RIVALS[strength].player else seeds[:EXPERT_DEALS], draw, strength))


if __name__ == "__main__":
    main()
