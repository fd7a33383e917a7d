"""Puzzles: one table and one question, from a catalogue and from a player's own mistakes."""
