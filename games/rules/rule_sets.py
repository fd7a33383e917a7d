"""The rule sets. Code reads a rule set's switches, and uses its name only to store or show it."""

from typing import NamedTuple

from games.rules.cards import Card, is_red, rank_above
from games.rules.errors import gettext_noop


class RuleSet(NamedTuple):
    name: str
    title: str
    draws: tuple[int, ...] = (1, 2, 3)
    redeals: int | None = None  # how often the waste may be turned over; None for no limit
    runs: bool = False  # part of a column may move, and a gap takes anything but a whole column
    any_colour: bool = False  # columns build down whatever the colour
    from_foundation: bool = False  # a foundation's top card may come back, unless it is a base card
    refills: bool = True  # an empty column takes the reserve's top card
    open_reserve: bool = False  # the whole reserve is face up
    tally: bool = False  # the table shows the casino score

    @property
    def is_classic(self) -> bool:
        return self == CLASSIC

    @property
    def default_draw(self) -> int:
        return self.draws[-1]

    def packs_on(self, card: Card, target: Card) -> bool:
        return (self.any_colour or is_red(card) != is_red(target)) and rank_above(card[0]) == target[0]


CLASSIC = RuleSet("classic", gettext_noop("Classic"))
RULE_SETS = {
    rules.name: rules
    for rules in (
        CLASSIC,
        RuleSet("relaxed", gettext_noop("Relaxed"), runs=True, from_foundation=True),
        RuleSet("casino", gettext_noop("Casino"), redeals=2, tally=True),
        RuleSet("rainbow", gettext_noop("Rainbow"), draws=(1,), redeals=0, runs=True, any_colour=True),
        RuleSet("superior", gettext_noop("Superior"), runs=True, refills=False, open_reserve=True),
    )
}
