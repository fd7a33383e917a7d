"""Par: the shortest win that a fixed amount of search finds. It knows nothing of the server."""
