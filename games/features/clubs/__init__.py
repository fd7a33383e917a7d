"""Clubs: people who compare their daily results."""
