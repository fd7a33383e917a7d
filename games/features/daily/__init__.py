"""The daily deal: one deal per date, and its leaderboard."""
