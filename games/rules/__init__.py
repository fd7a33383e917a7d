"""The rules of Canfield: pure, immutable, and built on the standard library alone."""
