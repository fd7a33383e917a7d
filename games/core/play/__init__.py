"""The core: starting games, applying moves, and deciding who may see what. It names no feature."""
