"""Kept only because the first migration imports `games.web.ids`."""
