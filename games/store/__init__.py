"""The stored game: its row, its log and its JSON view."""
