"""Friends on one deal at one time."""
