"""The simulated players' random number generator. It is our own, so that a library upgrade cannot change a game."""

import hashlib

import numpy as np

from games.bots.moves import Numbers
from games.solver.compiled import inner

# Park and Miller's "minimal standard" generator.
MODULUS = 2**31 - 1
MULTIPLIER = 48_271


def dice_for(luck: str) -> Numbers:
    digest = int.from_bytes(hashlib.sha256(luck.encode()).digest())
    return np.array([1 + digest % (MODULUS - 1)], np.int64)


@inner
def roll(dice: Numbers) -> int:
    """Return the next random number from 0 to 99."""
    state: int = dice[0] * MULTIPLIER % MODULUS
    dice[0] = state
    return state * 100 // MODULUS
