"""The stored game: its row and its log, and the totals and streaks that are counted from games."""
