"""Tools for the server's operator: backups, pruning, health checks and metrics."""
