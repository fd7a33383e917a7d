"""Twelve levels: their deals, and a player's climb through them."""
