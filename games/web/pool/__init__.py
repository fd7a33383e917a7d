"""The worker processes that run searches."""
