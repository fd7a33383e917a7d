"""How often the weaker player wins a rematch, with and without the suggested handicap.

python -m benchmarks.head_starts         checks the shipped figures, in about two minutes
python -m benchmarks.head_starts --tune  chooses ALLOWANCE, on other deals
"""

import sys
from bisect import bisect_right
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
from games.features.races.head_starts import ALLOWANCE, Effort, Run, effort_of, even_head_starts
from games.rules.deal import DRAWS, deal
from games.rules.moves import Move
from games.solver.solve import solve_in_steps
from games.solver.steps import run_to_end

DEALS = 150  # of each sort, at each draw
SERIES = 600  # for each pair, which thus plays every deal four times
REMATCHES = 3
TARGET = 0.4
TIME_LIMIT, LAST_CALL_MS = 900, 120_000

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
    "Casual 7.0 s, thorough 1.4 s": (person(CASUAL, 7000), person(THOROUGH, 1400)),
    "Casual 2.3 s, thorough 2.3 s": (person(CASUAL, 2300), person(THOROUGH, 2300)),
}
Pair = tuple[Rival, Rival]


class Play(NamedTuple):
    moves: list[Move]
    times: list[int]  # since the player's own start
    homes: list[int]  # when each card went home
    effort: Effort | None  # if it is played to its end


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
        homes = [ms for move, ms in zip(moves, times, strict=True) if move[-1] == "f"]
        found.append(Play(moves, times, homes, effort_of(moves, times, len(homes) == 51)))
    return found


@cache
def moves_of(player: Player, seed: str, draw: int, side: int) -> list[list[Move]]:
    return [game.moves for game in islice(games(player, deal(seed, draw), f"{side} {seed}"), SERIES // DEALS)]


def race(both: list[Play], head_starts: list[int], before: list[Run]) -> list[Run]:
    waits = [1000 * (max(head_starts) - own) for own in head_starts]
    wins = [wait + play.homes[-1] for play, wait in zip(both, waits, strict=True) if len(play.homes) == 51]
    end = min([max(waits) + 1000 * TIME_LIMIT, *(ms + LAST_CALL_MS for ms in wins)])
    runs = []
    for play, wait, head_start, earlier in zip(both, waits, head_starts, before, strict=True):
        made = bisect_right(play.times, end - wait)
        effort = play.effort if made == len(play.moves) else effort_of(play.moves, play.times[:made], False)
        course = [(wait + ms, home) for home, ms in enumerate(play.homes, 2) if wait + ms <= end]
        runs.append(Run(head_start, course, [*earlier.efforts, *filter(None, [effort])]))
    return runs


def weaker_wins(runs: list[Run]) -> bool:
    weaker, stronger = ((-len(run.course), run.course[-1][0] if run.course else 0) for run in runs)
    return weaker < stronger


def meeting(pair: Pair, purpose: str, draw: int, number: int, rematch: int) -> list[Play]:
    """The first race is on any winnable deal, and each rematch on another easy one."""
    index = (number + 37 * rematch) % SERIES
    return [plays(rival, side, purpose, draw, rematch > 0)[index] for side, rival in enumerate(pair)]


@cache
def first_races(pair: Pair, purpose: str, draw: int) -> list[list[Run]]:
    unknown = [Run(0, [], [])] * 2
    return [race(meeting(pair, purpose, draw, number, 0), [0, 0], unknown) for number in range(SERIES)]


def series(pair: Pair, purpose: str, draw: int, allowance: float) -> Iterator[list[list[Run]]]:
    """The rematches after each first race that was lopsided, whoever won it. The host takes every suggestion."""
    for number, runs in enumerate(first_races(pair, purpose, draw)):
        if not (head_starts := even_head_starts(runs, allowance, TIME_LIMIT, was_easy=False)):
            continue
        rematches = []
        for rematch in range(1, REMATCHES + 1):
            runs = race(meeting(pair, purpose, draw, number, rematch), head_starts, runs)
            rematches.append(runs)
            head_starts = even_head_starts(runs, allowance, TIME_LIMIT, was_easy=True) or head_starts
        yield rematches


def tune(draw: int) -> float:
    def miss(allowance: float) -> float:
        shares = (
            mean(weaker_wins(runs) for each in series(pair, "tune", draw, allowance) for runs in each)
            for pair in PAIRS.values()
        )
        return sum((share - TARGET) ** 2 for share in shares)

    return min((percent / 100 for percent in range(92, 100)), key=miss)


def row(name: str, pair: Pair, draw: int) -> str:
    played = list(series(pair, "check", draw, ALLOWANCE[draw]))
    shares = (
        mean(map(weaker_wins, first_races(pair, "check", draw))),
        len(played) / SERIES,
        mean(weaker_wins(each[0]) for each in played),
        mean(weaker_wins(runs) for each in played for runs in each[1:]),
    )
    seconds = median(weaker.head_start - stronger.head_start for (weaker, stronger), *_later in played)
    return f"| {draw} | {name} | {' | '.join(f'{share:.0%}' for share in shares)} | {seconds:.0f} s |"


def main() -> None:
    if sys.argv[1:] == ["--tune"]:
        print("ALLOWANCE =", {draw: tune(draw) for draw in DRAWS})
        return
    print(
        f"Simulated: {SERIES} first races for each pair, on {DEALS} winnable deals, and rematches on easy ones.\n"
    )
    print(
        "| Draw | Weaker, stronger | Wins unaided | Gets a suggestion | First rematch | Next two | Head start |"
    )
    print("| ---: | --- | ---: | ---: | ---: | ---: | ---: |")
    for draw in DRAWS:
        for name, pair in PAIRS.items():
            print(row(name, pair, draw), flush=True)


if __name__ == "__main__":
    main()
