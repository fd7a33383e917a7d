"""Database helpers: connections, thread groups, batched changes and prebuilt SQL."""
