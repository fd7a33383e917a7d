"""One deal per date, and its board."""
