"""The arguments of `canfield solve`, `autoplay` and `survey`."""

import math
from argparse import ArgumentParser, ArgumentTypeError

from games.rules.deal import DRAWS, tidy_seed
from games.rules.errors import BadSeed


def add_deals(parser: ArgumentParser) -> None:
    """Add the arguments of a command that works through the deals of some seeds."""
    parser.add_argument("seeds", metavar="SEED", nargs="+", type=seed, help="any text")
    parser.add_argument("--draw", type=int, choices=DRAWS, default=3, help="cards per turn (default: 3)")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each seed")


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
