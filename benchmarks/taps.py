"""`python -m benchmarks.taps` counts the gestures in simulated wins at draw 3, for each way of turning the stock.

The careful player turns the whole stock once to see it, and from then on makes only the turns that it needs. The casual
player turns until a card fits, so it has no use for the stock view.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from benchmarks.taps_count import Way, gestures
from games.bots.game import CAREFUL, CASUAL, Player, games
from games.rules.deal import deal
from games.rules.moves import Move
from games.rules.table import Table

WINS = 1000
TAPS_TO_OPEN_VIEW = 2  # counted in every game, though a device remembers it
WAYS: dict[Way, str] = {"tap": "A tap a turn", "hold": "Holding the stock", "view": "The stock view"}


def wins_of(player: Player) -> Iterator[tuple[Table, list[Move]]]:
    """One game on each of the seeds `taps 0`, `taps 1`…, of which only the wins are kept."""
    for number in count():
        table = deal(f"taps {number}", 3)
        if (game := next(games(player, table, "taps"))).won:
            yield table, game.moves


def main() -> None:
    print(f"Simulated: the mean of {WINS:,} wins at draw 3 for each player.\n")
    print(
        "| Player | Turns by | To turn the stock | All gestures | Share |\n| --- | --- | ---: | ---: | ---: |"
    )
    for player, ways in ((CAREFUL, list(WAYS)), (CASUAL, list(WAYS)[:2])):
        wins, totals = list(islice(wins_of(player), WINS)), {}
        for way in ways:
            kinds = Counter(gesture.kind for table, line in wins for gesture in gestures(table, line, way))
            opening = TAPS_TO_OPEN_VIEW if way == "view" else 0
            turning = (kinds["tap"] + kinds["hold"] + kinds["view"]) / WINS + opening
            totals[way] = kinds.total() / WINS + opening
            share = totals[way] / totals["tap"]
            print(f"| {player.name} | {WAYS[way]} | {turning:.1f} | {totals[way]:.1f} | {share:.2f}× |")


if __name__ == "__main__":
    main()
