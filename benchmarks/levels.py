"""How hard the levels are, on plays that had no part in choosing their deals. Also redraws the plot.

python -m benchmarks.levels
"""

from pathlib import Path
from statistics import mean

from benchmarks.levels_plot import plot
from games.bots.game import CAREFUL, CASUAL, Player, win_rate
from games.levels.catalogue import LEVELS, draw_of, seeds_of
from games.rules.deal import DRAWS, deal

PLOT = Path(__file__).parent.parent / "docs" / "img" / "levels.svg"
CASUAL_PLAYS, CAREFUL_PLAYS = 400, 20
RANDOM_DEALS = 2000


def fresh_rates(player: Player, seeds: tuple[str, ...], draw: int, plays: int) -> list[float]:
    return [win_rate(player, deal(seed, draw), f"fresh {seed}", plays) for seed in seeds]


def main() -> None:
    casual, careful = {}, {}
    print(f"Simulated: {CASUAL_PLAYS} casual and {CAREFUL_PLAYS} careful plays of every deal.\n")
    print("| Level | Draw | Casual wins | Its hardest and easiest deal | Careful wins |")
    print("| ---: | ---: | ---: | ---: | ---: |")
    for level in LEVELS:
        seeds, draw = seeds_of(level), draw_of(level)
        rates = casual[level] = fresh_rates(CASUAL, seeds, draw, CASUAL_PLAYS)
        careful[level] = fresh_rates(CAREFUL, seeds, draw, CAREFUL_PLAYS)
        spread = f"{min(rates):.1%} – {max(rates):.1%}"
        print(f"| {level} | {draw} | {mean(rates):.1%} | {spread} | {mean(careful[level]):.1%} |")
    PLOT.write_text(plot(casual, careful), encoding="utf-8")

    print(f"\nSimulated: one play each of {RANDOM_DEALS:,} random deals, winnable or not.\n")
    print("| Draw | Casual wins | Careful wins |\n| ---: | ---: | ---: |")
    seeds = tuple(f"random {number}" for number in range(RANDOM_DEALS))
    for draw in DRAWS:
        cells = (f"{mean(fresh_rates(player, seeds, draw, 1)):.1%}" for player in (CASUAL, CAREFUL))
        print(f"| {draw} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
