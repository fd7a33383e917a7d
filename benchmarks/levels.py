"""How hard the levels are, on plays that had no part in choosing their deals. Also redraws the plot.

python -m benchmarks.levels
"""

from pathlib import Path
from statistics import mean

from benchmarks.levels_plot import Rates, plot
from games.bots.game import CAREFUL, CASUAL, HASTY, RANDOM, Player, win_rate
from games.features.levels.catalogue import LEVELS, draw_of, seeds_of
from games.rules.deal import DRAWS, deal

PLOT = Path(__file__).parent.parent / "docs" / "img" / "levels.svg"
PLAYS = {RANDOM: 200, HASTY: 200, CASUAL: 400, CAREFUL: 20}
RANDOM_DEALS = 2000


def fresh_rates(player: Player, seeds: tuple[str, ...], draw: int, plays: int) -> list[float]:
    return [win_rate(player, deal(seed, draw), f"fresh {seed}", plays) for seed in seeds]


def main() -> None:
    rates: dict[Player, Rates] = {player: {} for player in PLAYS}
    headings = " | ".join(f"{player.name.title()} wins" for player in PLAYS)
    plays = ", ".join(f"{plays} {player.name}" for player, plays in PLAYS.items())
    print(f"Simulated plays of every deal: {plays}.\n")
    print(f"| Level | Draw | {headings} |\n{'| ---: ' * (2 + len(PLAYS))}|")
    for level in LEVELS:
        cells = []
        for player in PLAYS:
            deals = rates[player][level] = fresh_rates(player, seeds_of(level), draw_of(level), PLAYS[player])
            spread = "" if player == CAREFUL else f" ({100 * min(deals):.0f}–{100 * max(deals):.0f})"
            cells.append(f"{mean(deals):.1%}{spread}")
        print(f"| {level} | {draw_of(level)} | {' | '.join(cells)} |")
    PLOT.write_text(plot(rates[RANDOM], rates[CASUAL], rates[CAREFUL]), encoding="utf-8")

    print(f"\nSimulated: one play each of {RANDOM_DEALS:,} random deals, winnable or not.\n")
    print(f"| Draw | {headings} |\n{'| ---: ' * (1 + len(PLAYS))}|")
    seeds = tuple(f"random {number}" for number in range(RANDOM_DEALS))
    for draw in DRAWS:
        cells = [f"{mean(fresh_rates(player, seeds, draw, 1)):.1%}" for player in PLAYS]
        print(f"| {draw} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
