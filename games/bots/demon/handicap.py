"""Reserve sizes that would even out a match of Racing Demon."""

from collections.abc import Sequence

from games.rules.deal import RESERVE_SIZE
from games.rules.demon import RESERVE_SIZES

# These were chosen by simulation, and `benchmarks.demon_computers` checks the result.
POINTS_PER_CARD = 2.7  # what one reserve card fewer is worth in a round
LUCKY_ROUNDS = 0.3  # a short match is partly luck, so its gaps are shared out over this many more rounds
SMALLEST_CHANGE = 2  # a smaller one is not worth offering


def even_sizes(sizes: Sequence[int], totals: Sequence[int], rounds: int) -> list[int] | None:
    """Sizes for a rematch, from the last match's sizes and totals. None if that match was close enough."""
    wanted = [
        size + total / (rounds + LUCKY_ROUNDS) / POINTS_PER_CARD
        for size, total in zip(sizes, totals, strict=True)
    ]
    # The strongest keeps the usual reserve, unless the weakest would then need less than the smallest.
    shift = max(RESERVE_SIZE - max(wanted), RESERVE_SIZES[0] - min(wanted))
    even = [min(round(size + shift), RESERVE_SIZES[-1]) for size in wanted]
    changes = [new - old for new, old in zip(even, sizes, strict=True)]
    return even if max(changes) - min(changes) >= SMALLEST_CHANGE else None
