"""Races: several players play one deal at the same time."""
