"""Decides whether a table can be won. `answer`, `guess` and `plain` load without the compiler."""
