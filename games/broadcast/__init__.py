"""Pushes to open sockets."""
