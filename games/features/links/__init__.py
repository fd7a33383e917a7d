"""Links that share a game or a challenge, or that sign another device in as the same player."""
