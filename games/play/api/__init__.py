"""The routes for games, and for the player's own record."""
