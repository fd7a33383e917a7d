"""Decides whether a table can be won. Only `answer`, `plain`, `guess` and `tidy` load without the compiler."""
