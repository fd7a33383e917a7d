"""The You page, and what a player collects by winning: achievements, and the news of stars and trophies."""
