"""Errors, parsing, limits, storage, pushes and the solver's workers. None of it knows the rules or the models."""
