"""How many of the simulated players' mistakes the review explains, and under which kinds it files them.

Run as `python -m benchmarks.reasons`. It takes about 5 minutes of CPU.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from benchmarks.fair import share
from games.bots.game import CAREFUL, CASUAL, HASTY, RANDOM, Player, games
from games.fair.faults import Flaw
from games.fair.judging import analyse
from games.fair.themes import THEME_OF, Theme
from games.rules.deal import DRAWS, deal
from games.rules.line import Line
from games.solver.steps import run_to_end

PLAYERS = (RANDOM, HASTY, CASUAL, CAREFUL)
DEALS = 30


def flaws_of(player: Player, deals: int) -> Iterator[Flaw]:
    for draw in DRAWS:
        for number in range(deals):
            table = deal(f"reasons {player.name} {draw} {number}", draw)
            line = Line.of(next(games(player, table, "reasons")).moves)
            yield from (each.fault.flaw for each in run_to_end(analyse(table, line)).faulty if each.fault)


def print_row(name: str, flaws: list[Flaw]) -> None:
    kinds = Counter(THEME_OF.get(flaw) for flaw in flaws)
    other = share([flaw not in THEME_OF for flaw in flaws]) if flaws else "–"
    print(
        "|",
        " | ".join(map(str, (name, len(flaws), other, *(kinds[theme] for theme in Theme)))),
        "|",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="for each player at each draw")
    deals, every = parser.parse_args().deals, list[Flaw]()
    print("| Player | Mistakes | `other` |", " | ".join(f"`{theme}`" for theme in Theme), "|")
    print("| --- |" + " ---: |" * (2 + len(Theme)))
    for player in PLAYERS:
        flaws = list(flaws_of(player, deals))
        print_row(player.name, flaws)
        every += flaws
    print_row("All", every)


if __name__ == "__main__":
    main()
