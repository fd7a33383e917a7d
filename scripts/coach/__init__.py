"""Makes the data in `games/fair/data/`. docs/coach.md says when to run each script."""
