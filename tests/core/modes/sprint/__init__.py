"""A toy mode: a secret deal, with no coach, that keeps the most cards that a player has brought home."""
