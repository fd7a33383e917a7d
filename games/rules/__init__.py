"""The rules of Canfield, as pure functions on immutable values. They use only the standard library."""
