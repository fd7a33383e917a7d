"""Anonymous players and their devices."""
