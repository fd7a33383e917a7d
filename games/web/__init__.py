"""What any web server needs, with no knowledge of the game: errors, parsing, limits, storage, pushes and workers."""
