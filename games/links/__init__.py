"""Links that carry a game, a player or a challenge to another device."""
