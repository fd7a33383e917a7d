"""Sending a finished deal to friends, and comparing the results."""
