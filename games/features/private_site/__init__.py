"""The door of a private site."""
