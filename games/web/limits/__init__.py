"""How much one player or address may ask for: rate limits, and shares of a server process."""
