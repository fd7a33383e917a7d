"""Makes the data in `games/fair/data/`. docs/architecture.md says when to run each script."""
