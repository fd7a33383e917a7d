"""How games are stored: their rows and logs, and the totals and streaks that are counted from them."""
