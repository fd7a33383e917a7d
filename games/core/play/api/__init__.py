"""The API routes for games and for `/me`."""
