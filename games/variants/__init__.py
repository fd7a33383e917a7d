"""The search for every rule set but classic, which has a faster one of its own. docs/solver.md has the proofs."""
