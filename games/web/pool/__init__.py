"""The solver's worker processes, and the winnable deals that they prepare in advance."""
