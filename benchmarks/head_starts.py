"""How often the weaker player wins a rematch, with and without the suggested handicap.

python -m benchmarks.head_starts         checks the shipped figures, in about a minute
python -m benchmarks.head_starts --tune  chooses SECONDS_PER_PACE, on other deals
"""

import sys
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, count, islice
from math import inf
from statistics import mean, median
from typing import NamedTuple

from games.bots.game import Player, games
from games.bots.pace import Pace, paced
from games.bots.rivals import RIVALS, Rival
from games.core.solving.grading import graded_among
from games.features.races.head_starts import SECONDS_PER_PACE, Run, even_head_starts, pace_of
from games.rules.deal import DRAWS, deal
from games.rules.moves import Move
from games.solver.solve import solve_in_steps
from games.solver.steps import run_to_end

DEALS = 150  # of each sort, at each draw
SERIES = 600  # for each pair, which thus plays every deal four times
TARGET = 0.4
TIME_LIMIT_MS, LAST_CALL_MS = 900_000, 120_000

CASUAL, CAREFUL, THOROUGH = (RIVALS[name].player for name in ("easy", "medium", "hard"))


def person(player: Player | None, card_move_ms: int) -> Rival:
    return Rival(player, Pace(round(0.35 * card_move_ms), card_move_ms))


# The weaker player is first.
PAIRS = {
    "Casual 4.6 s, casual 2.3 s": (person(CASUAL, 4600), person(CASUAL, 2300)),
    "Casual 3.5 s, casual 2.5 s": (person(CASUAL, 3500), person(CASUAL, 2500)),
    "Casual 3.5 s, thorough 1.4 s": (person(CASUAL, 3500), person(THOROUGH, 1400)),
    "Casual 4.6 s, careful 2.3 s": (person(CASUAL, 4600), person(CAREFUL, 2300)),
    "Careful 2.3 s, thorough 1.4 s": (person(CAREFUL, 2300), person(THOROUGH, 1400)),
    "Careful 3.5 s, careful 2.0 s": (person(CAREFUL, 3500), person(CAREFUL, 2000)),
}
# Seconds cannot even these out: the first differs only in skill, and the second would need too long a wait.
BEYOND_HELP = {
    "Casual 2.3 s, thorough 2.3 s": (person(CASUAL, 2300), person(THOROUGH, 2300)),
    "Casual 7.0 s, thorough 1.4 s": (person(CASUAL, 7000), person(THOROUGH, 1400)),
}
Pair = tuple[Rival, Rival]


class Play(NamedTuple):
    moves: list[Move]
    times: list[int]  # since the player's own start
    homes: list[int]  # when each card went home


def is_winnable(seed: str, draw: int) -> bool:
    """The search is limited by nodes and not by time, so that a busy machine plays the same deals."""
    return run_to_end(solve_in_steps(deal(seed, draw), inf, most_nodes=500_000)).verdict == "winnable"


@cache
def deals(purpose: str, draw: int, easy: bool) -> list[str]:
    seeds = (f"{purpose} {easy} {number}" for number in count())
    if easy:
        return run_to_end(graded_among(list(islice(seeds, 500_000)), draw, "easy", DEALS))
    return list(islice((seed for seed in seeds if is_winnable(seed, draw)), DEALS))


@cache
def plays(rival: Rival, side: int, purpose: str, draw: int, easy: bool) -> list[Play]:
    assert rival.player
    found = []
    for number in range(SERIES):
        seed, luck = deals(purpose, draw, easy)[number % DEALS], f"{purpose} {side} {number}"
        moves = moves_of(rival.player, seed, draw, side)[number // DEALS]
        times = list(accumulate(ms for _move, ms in paced(moves, rival.pace, luck)))
        found.append(
            Play(moves, times, [ms for move, ms in zip(moves, times, strict=True) if move[-1] == "f"])
        )
    return found


@cache
def moves_of(player: Player, seed: str, draw: int, side: int) -> list[list[Move]]:
    return [game.moves for game in islice(games(player, deal(seed, draw), f"{side} {seed}"), SERIES // DEALS)]


def race(both: tuple[Play, Play], head_starts: list[int]) -> list[Run]:
    waits = [1000 * (max(head_starts) - own) for own in head_starts]
    wins = [wait + play.homes[-1] for play, wait in zip(both, waits, strict=True) if len(play.homes) == 51]
    end = min([max(waits) + TIME_LIMIT_MS, *(ms + LAST_CALL_MS for ms in wins)])
    runs = []
    for play, wait, head_start in zip(both, waits, head_starts, strict=True):
        made = sum(wait + ms <= end for ms in play.times)
        course = [(wait + ms, home) for home, ms in enumerate(play.homes, 2) if wait + ms <= end]
        runs.append(Run(head_start, course, pace_of(play.moves[:made], play.times[:made])))
    return runs


def weaker_wins(runs: list[Run]) -> bool:
    weaker, stronger = ((-len(run.course), run.course[-1][0] if run.course else 0) for run in runs)
    return weaker < stronger


def meetings(pair: Pair, purpose: str, draw: int, easy: bool) -> Iterator[tuple[Play, Play]]:
    return zip(plays(pair[0], 0, purpose, draw, easy), plays(pair[1], 1, purpose, draw, easy), strict=True)


@cache
def first_races(pair: Pair, purpose: str, draw: int) -> list[list[Run]]:
    return [race(both, [0, 0]) for both in meetings(pair, purpose, draw, easy=False)]


def rematches(
    pair: Pair, purpose: str, draw: int, seconds_per_pace: float
) -> Iterator[tuple[tuple[Play, Play], list[int]]]:
    """For each first race that the weaker player lost by far: the games on an easy deal, and the suggestion."""
    for runs, both in zip(first_races(pair, purpose, draw), meetings(pair, purpose, draw, True), strict=True):
        if not weaker_wins(runs) and (head_starts := even_head_starts(runs, seconds_per_pace)):
            yield both, head_starts


def tune(draw: int) -> int:
    def miss(figure: int) -> float:
        shares = (
            mean(weaker_wins(race(*rematch)) for rematch in rematches(pair, "tune", draw, figure))
            for pair in PAIRS.values()
        )
        return sum((share - TARGET) ** 2 for share in shares)

    return min(range(20, 70, 2), key=miss)


def row(name: str, pair: Pair, draw: int) -> str:
    offered = list(rematches(pair, "check", draw, SECONDS_PER_PACE[draw]))
    shares = (
        mean(map(weaker_wins, first_races(pair, "check", draw))),
        len(offered) / SERIES,
        mean(weaker_wins(race(both, [0, 0])) for both, _head_starts in offered),
        mean(weaker_wins(race(*rematch)) for rematch in offered),
    )
    seconds = median(head_starts[0] for _both, head_starts in offered)
    return f"| {draw} | {name} | {' | '.join(f'{share:.0%}' for share in shares)} | {seconds:.0f} s |"


def main() -> None:
    if sys.argv[1:] == ["--tune"]:
        print("SECONDS_PER_PACE =", {draw: tune(draw) for draw in DRAWS})
        return
    print(
        f"Simulated: {SERIES} first races for each pair, on {DEALS} winnable deals, and rematches on easy ones.\n"
    )
    print(
        "| Draw | Weaker, stronger | Wins unaided | Gets a suggestion | Easy deal alone | With head start | Median |"
    )
    print("| ---: | --- | ---: | ---: | ---: | ---: | ---: |")
    for draw in DRAWS:
        for name, pair in (PAIRS | BEYOND_HELP).items():
            print(row(name, pair, draw), flush=True)


if __name__ == "__main__":
    main()
