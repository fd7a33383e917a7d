"""The simulated players' random number generator. It is our own, so that a library upgrade cannot change a game."""

import hashlib

import numpy as np

from games.solver.cardset import Words
from games.solver.compiled import jitable

# Park and Miller's "minimal standard" generator.
MODULUS = 2**31 - 1
MULTIPLIER = 48_271


def rng_for(luck: str) -> Words:
    digest = int.from_bytes(hashlib.sha256(luck.encode()).digest())
    return np.array([1 + digest % (MODULUS - 1)], np.int64)


@jitable
def random_percent(rng: Words) -> int:
    """Return the next random number from 0 to 99."""
    state: int = rng[0] * MULTIPLIER % MODULUS
    rng[0] = state
    return state * 100 // MODULUS
