"""The routes that involve more than one feature."""
