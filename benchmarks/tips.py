"""What each of the help's tips is worth: the same deals are played with one habit, and without it.

python -m benchmarks.tips
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from benchmarks.tips_player import Attempt, Habit
from games.rules.deal import DRAWS, deck_for, lay_out

DEALS = 40_000
TIPS = {
    Habit.RESERVE_FIRST: "1. Plays the reserve's card first, and makes room for it",
    Habit.KING_ON_ACE: "2. Sees that a King goes on an Ace",
    Habit.BUILD_TO_JOIN: "3. Builds a column down to meet another's first card",
    Habit.EMPTY_COLUMNS: "4. Empties a column before it plays from the stock",
    Habit.LOOK_FIRST: "5. Chooses from the whole stock, not the first card that fits",
    Habit.LEAVE_IN_STOCK: "5. Puts off building with a stock card until it has a reason",
    Habit.REGROUP: "5. Takes the card that brings a foundation's next card into reach",
    Habit.NEVER_COVER_BASE: "6. Does not build on a base card",
    Habit.NEVER_BURY: "6. If it does build on base cards, buries no card under its own suit",
}
NOT_TIPS = {
    Habit.DELAY_REFILL: "Not a tip: plays the reserve's card before it empties a column",
    Habit.BUILD_BEFORE_EMPTYING: "Not a tip: builds on a lone card that could go home",
}
EVERY_TIP = sum(TIPS)

Wins = NDArray[np.float64]  # 1 or 0 for each deal


def play(attempts: list[Attempt], habits: int) -> Wins:
    return np.array([attempt.wins(habits) for attempt in attempts], np.float64)


def comparison(following: Wins, not_following: Wins) -> str:
    """Both win rates, and their difference in points with its paired 95% interval."""
    gains = 100 * (following - not_following)
    margin = 1.96 * gains.std(ddof=1) / sqrt(len(gains))
    gain = f"{gains.mean():+.1f} ± {margin:.1f}".replace("-", "−")
    return f"{following.mean():.1%} / {not_following.mean():.1%}: {gain}"


def main() -> None:
    decks = [deck_for(f"tips {number}") for number in range(DEALS)]
    names = TIPS | NOT_TIPS
    rows: dict[str, list[str]] = {}
    with_every_tip = {}
    for draw in DRAWS:
        attempts = [Attempt(lay_out(deck, draw), str(number)) for number, deck in enumerate(decks)]
        usual = with_every_tip[draw] = play(attempts, EVERY_TIP)
        for habit, name in names.items():
            if habit == Habit.REGROUP and draw == 1:
                cell = "No groups"
            elif habit == Habit.NEVER_BURY:  # only a player who builds on base cards can bury one
                builder = EVERY_TIP ^ Habit.NEVER_COVER_BASE
                cell = comparison(play(attempts, builder), play(attempts, builder ^ habit))
            else:
                changed = play(attempts, EVERY_TIP ^ habit)
                cell = comparison(usual, changed) if habit in TIPS else comparison(changed, usual)
            rows.setdefault(name, []).append(cell)
    lower_draws = [comparison(with_every_tip[draw], with_every_tip[3]) for draw in (1, 2)]
    rows["7. Plays at this draw, not at draw 3"] = [*lower_draws, "–"]

    print(f"Simulated: {DEALS:,} random deals. Wins with the habit / without it: the gain in points.\n")
    print("| The player | Draw 1 | Draw 2 | Draw 3 |\n| --- | ---: | ---: | ---: |")
    for name, cells in sorted(rows.items(), key=lambda row: row[0][0]):
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
