"""The twelve levels: their deals, and each player's progress."""
