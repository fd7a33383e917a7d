"""Decides whether a table can be won. docs/solver.md explains the method and its terms.

`answer`, `greedy`, `plain_search`, `steps` and `survey` can be imported without loading numba.
"""
