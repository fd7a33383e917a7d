"""Starting games, applying moves, and deciding who may see what."""
