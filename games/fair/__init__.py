"""The fair player, which uses only what a person could know. docs/coach.md explains the method.

`chances`, `faults`, `findings`, `options`, `purposes` and `view` can be imported without loading numba.
"""
