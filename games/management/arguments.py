"""The arguments of `canfield solve`, `autoplay` and `survey`."""

import json
import math
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from django.core.management.base import CommandError

from games.rules.card_list import looks_like_cards
from games.rules.deal import DRAWS, deal, lay_out, tidy_seed
from games.rules.errors import BadDeck, BadSeed
from games.rules.rule_sets import CLASSIC, RULE_SETS, RuleSet
from games.rules.table import Table
from games.rules.typed_deck import LONGEST_TEXT, TypedDeal, read_deal

_FILE_NAME = re.compile(r"\.(json|txt|csv|deal|deck)$|^[.~]{0,2}[/\\]|^[a-z]:\\|^-$", re.IGNORECASE)
_LONGEST_CHARACTER = 4  # bytes
_USE_DECK = "To give the cards of a deal, use --deck FILE, or --deck - for standard input."


class Seed(NamedTuple):
    typed: str
    tidy: str


class Deal(NamedTuple):
    seed: str | None  # None for a deck
    table: Table

    @property
    def heading(self) -> str:
        rules = "" if self.table.rules.is_classic else f", {self.table.rules.name}"
        return f"{self.seed or 'The deck'}, draw {self.table.draw}{rules}"

    def json(self, **result: Any) -> str:
        return json.dumps(
            {"seed": self.seed, "draw": self.table.draw, **rules_json(self.table.rules), **result}
        )


def rules_json(rules: RuleSet) -> dict[str, str]:
    return {} if rules.is_classic else {"rules": rules.name}


def add_rules(parser: ArgumentParser, default: str | None = CLASSIC.name) -> None:
    parser.add_argument(
        "--rules", type=str.lower, choices=list(RULE_SETS), default=default, help=f"default: {CLASSIC.name}"
    )


def add_deals(parser: ArgumentParser) -> None:
    """Add the arguments of a command that works through the deals of some seeds, or one deck."""
    parser.add_argument("seeds", metavar="SEED", nargs="*", type=seed, help="any text")
    parser.add_argument(
        "--deck",
        metavar="FILE",
        type=deck,
        help="in place of seeds: 52 cards in the order of dealing, a share link, or JSON; - is standard input. "
        "If it gives a draw and rules, they are the defaults.",
    )
    parser.add_argument(
        "--draw",
        type=int,
        choices=DRAWS,
        help="cards per turn (default: 3, or the only one that the rules allow)",
    )
    add_rules(parser, default=None)  # so that a deck's own rules can apply
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each deal")


def given_deals(given: Mapping[str, Any], warn: Callable[[str], None]) -> list[Deal]:
    """The deals that the arguments of `add_deals` ask for."""
    seeds, typed = given["seeds"], given["deck"] or TypedDeal(())
    rules = RULE_SETS[given["rules"] or typed.rules or CLASSIC.name]
    usual_draw = typed.draw if typed.draw in rules.draws else None
    draw = checked_draw(given["draw"] or usual_draw or rules.default_draw, rules)
    if typed.deck and seeds:
        raise CommandError("Give seeds or --deck, but not both.")
    if typed.deck:
        return [Deal(None, lay_out(typed.deck, draw, rules))]
    if not seeds:
        raise CommandError("These arguments are required: SEED, or --deck FILE.")
    for each in seeds:
        if _is_like_a_file(each.typed):
            warn(
                f"{each.typed!r} looks like a file, but it is used as a seed, and no file is read. {_USE_DECK}"
            )
    if looks_like_cards(" ".join(each.typed for each in seeds)):
        warn(f"That looks like a list of cards, but each argument is used as a seed. {_USE_DECK}")
    return [Deal(each.tidy, deal(each.tidy, draw, rules)) for each in seeds]


def _is_like_a_file(text: str) -> bool:
    with suppress(OSError):  # too long for a name
        return bool(_FILE_NAME.search(text)) or Path(text).is_file()
    return False


def checked_draw(draw: int, rules: RuleSet) -> int:
    if draw not in rules.draws:
        raise CommandError(f"The {rules.name} rules are played at draw {', '.join(map(str, rules.draws))}.")
    return draw


def seed(text: str) -> Seed:
    try:
        return Seed(text, tidy_seed(text))
    except BadSeed as error:
        kind = "a list of cards" if looks_like_cards(text) else "a file" if _FILE_NAME.search(text) else None
        advice = f" It looks like {kind}. {_USE_DECK}" if kind else ""
        raise ArgumentTypeError(f"{text!r} is not a seed. {error}{advice}") from error


def deck(path: str) -> TypedDeal:
    most = _LONGEST_CHARACTER * (LONGEST_TEXT + 2)
    try:
        if path == "-":
            data = sys.stdin.buffer.read(most)
        else:
            with Path(path).open("rb") as file:
                data = file.read(most)
        return read_deal(data.decode(json.detect_encoding(data), errors="replace"))
    except OSError as error:
        advice = " To give the cards themselves, send them to --deck -" if looks_like_cards(path) else ""
        raise ArgumentTypeError(f"Cannot read {path!r}: {error.strerror}.{advice}") from error
    except BadDeck as error:
        raise ArgumentTypeError(str(error)) from error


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
