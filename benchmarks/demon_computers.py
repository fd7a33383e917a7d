"""Racing Demon's computers: each against the one below, and how well the suggested reserve sizes even out a match.

python -m benchmarks.demon_computers
"""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import sqrt
from statistics import mean, median

from games.bots.demon.computer import STRENGTHS, Habits
from games.bots.demon.handicap import even_sizes
from games.bots.demon.simulation import Played, play_match, totals
from games.rules.deal import RESERVE_SIZE

MATCHES, REMATCHES, ROUNDS, DRAW = 200, 100, 3, 3
EQUAL = (RESERVE_SIZE, RESERVE_SIZE)
# An assumption, not a measurement of people: brisker on the stock than the easy computer, but slower with a card.
NEWCOMER = Habits(turn_ms=1600, card_move_ms=4000, notice_ms=4000, overlooks=0.3, plans=False)
PLAYERS = {"newcomer": NEWCOMER, **STRENGTHS}


def match(seed: str, names: Sequence[str], sizes: Sequence[int] = EQUAL) -> list[Played]:
    return play_match(f"{seed} {' '.join(names)}", [PLAYERS[name] for name in names], sizes, ROUNDS, DRAW)


def first_wins(matches: Sequence[Sequence[Played]]) -> str:
    """A tie counts as half a win."""
    share = mean((first > second) + (first == second) / 2 for first, second in map(totals, matches))
    return f"{share:.0%} ±{196 * sqrt(share * (1 - share) / len(matches)):.0f}"


def ladder() -> None:
    print("| Player | Against | Wins | Median round | Rounds that end with a reserve empty |")
    print("| --- | --- | ---: | ---: | ---: |")
    for names in (("newcomer", "easy"), *((upper, lower) for lower, upper in pairwise(STRENGTHS))):
        matches = [match(f"ladder {number}", names) for number in range(MATCHES)]
        rounds = [played for each in matches for played in each]
        seconds = median(played.ms for played in rounds) / 1000
        emptied = mean(played.end.out is not None for played in rounds)
        print(f"| {names[0]} | {names[1]} | {first_wins(matches)} | {seconds:.0f} s | {emptied:.0%} |")


def rematches() -> None:
    print("| Weaker | Stronger | Wins the first match | Wins the rematch | Median sizes |")
    print("| --- | --- | ---: | ---: | ---: |")
    for names in combinations(STRENGTHS, 2):
        firsts = [match(f"first {number}", names) for number in range(REMATCHES)]
        sizes = [even_sizes(EQUAL, totals(each), ROUNDS) or EQUAL for each in firsts]
        seconds = [match(f"second {number}", names, each) for number, each in enumerate(sizes)]
        usual = " and ".join(f"{median(seat):.0f}" for seat in zip(*sizes, strict=True))
        print(f"| {names[0]} | {names[1]} | {first_wins(firsts)} | {first_wins(seconds)} | {usual} |")


def main() -> None:
    print(f"Simulated: {MATCHES} matches of {ROUNDS} rounds at draw {DRAW}, with 95% intervals.\n")
    ladder()
    print(f"\n{REMATCHES} matches, each followed by a rematch with the suggested sizes.\n")
    rematches()


if __name__ == "__main__":
    main()
