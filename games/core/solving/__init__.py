"""What the server asks of the solver, and the winnable deals that it prepares in advance."""
