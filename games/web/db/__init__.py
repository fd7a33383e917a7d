"""Database helpers: connections, thread groups, batched changes, prebuilt SQL and ids."""
