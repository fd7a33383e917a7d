"""A player's strength: the share of random draw-3 deals that they would win, estimated from their choices."""
