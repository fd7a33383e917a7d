"""Validators for the arguments of `canfield solve` and `canfield survey`."""

import math
from argparse import ArgumentTypeError

from games.rules.deal import tidy_seed
from games.rules.errors import BadSeed


def seed(text: str) -> str:
    try:
        return tidy_seed(text)
    except BadSeed as error:
        raise ArgumentTypeError(f"{text!r} is not a seed. {error}") from error


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0, such as 0.5 or 10.")
    return number


def deals(text: str) -> int:
    try:
        number = int(text)
    except ValueError:
        number = 0
    if number < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of deals, 1 or more.")
    return number
