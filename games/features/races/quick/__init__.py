"""Quick match. The queue is the quick races that are still gathering players, and their seats."""
