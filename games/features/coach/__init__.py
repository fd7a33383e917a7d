"""Hints, advice, reviews and analyses."""
