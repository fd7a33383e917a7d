"""Works out each level's card moves for the third star, and how often the simulated players stay within them.

python -m benchmarks.stars
"""

from collections.abc import Iterable
from itertools import islice
from statistics import mean

from games.bots.game import CAREFUL, CASUAL, Player, games
from games.features.levels.catalogue import LEVELS, draw_of, seeds_of
from games.features.levels.grades import short_win
from games.rules.deal import deal
from games.rules.moves import TURN, Move

PLAYS = {CASUAL: 100, CAREFUL: 8}


def card_moves(moves: Iterable[Move]) -> int:
    return sum(move != TURN for move in moves)


def lengths_of_wins(player: Player, level: int) -> list[int]:
    series = (games(player, deal(seed, draw_of(level)), f"stars {seed}") for seed in seeds_of(level))
    return sorted(
        card_moves(game.moves) for each in series for game in islice(each, PLAYS[player]) if game.won
    )


def main() -> None:
    print("| Level | Card moves | Casual wins within it | Careful wins within it |\n" + "| ---: " * 4 + "|")
    for level in LEVELS:
        wins = {player: lengths_of_wins(player, level) for player in PLAYS}
        quartile = wins[CASUAL][len(wins[CASUAL]) // 4]
        most = max(quartile, *(card_moves(short_win(level, seed, quartile)) for seed in seeds_of(level)))
        shares = (f"{mean(length <= most for length in lengths):.0%}" for lengths in wins.values())
        print(f"| {level} | {most} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
