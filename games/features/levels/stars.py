"""Up to three stars a level: for a win, for a win without the coach, and for such a win in few card moves."""

# The most card moves for the third star. `python -m benchmarks.stars` works them out; see docs/levels.md.
STAR_MOVES = {1: 74, 2: 74, 3: 73, 4: 74, 5: 73, 6: 74, 7: 74, 8: 76, 9: 74, 10: 74, 11: 74, 12: 75}


def stars_for(level: int, assisted: bool, card_moves: int) -> int:
    """The stars of one win. `card_moves` includes the moves that were undone, so an undo wins nothing back."""
    if assisted:
        return 1
    return 3 if card_moves <= STAR_MOVES[level] else 2
