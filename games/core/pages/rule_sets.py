"""What the pages say and show of each rule set. All of it follows from the rule set's switches."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.pages.help_examples import Example, example
from games.core.play.statistics import DECK_PRICE, PAID_PER_CARD
from games.rules.rule_sets import RULE_SETS, RuleSet


class Difference(NamedTuple):
    """One way in which a rule set differs from classic."""

    short: str
    text: str
    examples: tuple[Example, ...] = ()


def rule_sets_json() -> dict[str, dict[str, Any]]:
    return {
        name: rules._asdict() | {"title": _(rules.title), "about": _about(rules)}
        for name, rules in RULE_SETS.items()
    }


def help_sections() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "title": _(rules.title),
            "draw": rules.default_draw,
            "differences": list(_differences(rules)),
        }
        for name, rules in RULE_SETS.items()
        if not rules.is_classic
    ]


def _about(rules: RuleSet) -> str:
    differences = " ".join(each.short for each in _differences(rules) if each.short)
    return differences or _("Columns move whole. Unlimited passes.")


def _differences(rules: RuleSet) -> Iterator[Difference]:
    if rules.any_colour:
        yield Difference(
            _("Build on any colour."),
            _("Columns build down by one rank, whatever the colour."),
            (example(True, "waste:JD > column:QH", _("A red Jack goes on a red Queen.")),),
        )
    if rules.redeals is not None:
        yield _limited_passes(rules.redeals + 1)
    if len(rules.draws) == 1:
        yield Difference("", _("It is always played at draw %(draw)d.") % {"draw": rules.default_draw})
    if rules.open_reserve:
        yield Difference(
            _("The reserve is face up."),
            _("The whole reserve is face up. Still only its top card can be played."),
        )
    if not rules.refills:
        yield Difference(
            _("You fill the gaps."),
            _("A gap is never refilled by itself. You choose what goes there, and when."),
            (
                example(True, "reserve:4C > gap:", _("The reserve’s top card may fill a gap.")),
                example(True, "waste:QS > gap:", _("So may the waste’s, even while the reserve lasts.")),
            ),
        )
    if rules.runs:
        yield Difference(
            _("Part of a column may move."),
            _(
                "A run is the last cards of a column, or just the last one. It may move if its first card fits. "
                "A gap takes any card or run that may move, but not a whole column."
            ),
            (
                example(
                    True, "run:TD9S > column:JS", _("The red 10 takes the 9 with it, and leaves the rest.")
                ),
                example(False, "column:5D4C > gap:", _("A whole column may not move into a gap.")),
            ),
        )
    if rules.from_foundation:
        yield Difference(
            _("Cards may come back from home."),
            _("A foundation’s top card may come back onto a column, unless it is of the base rank."),
            (
                example(True, "foundation:8H > column:9S", _("The 8 of hearts comes back onto a black 9.")),
                example(False, "foundation:7H > column:8S", _("With base 7, a 7 stays home.")),
            ),
        )
    if rules.tally:
        text = _(
            "The table shows the casino’s old tally: %(price)d down for the deck, and %(paid)d back for each card "
            "home. It is just for fun, and not money."
        )
        yield Difference(
            _("Keeps the old tally, for fun."), text % {"price": DECK_PRICE, "paid": PAID_PER_CARD}
        )


def _limited_passes(count: int) -> Difference:
    short = ngettext("%(count)d pass.", "%(count)d passes.", count)
    text = ngettext(
        "You get %(count)d pass through the stock, so a card that you let go by may never come up again.",
        "You get %(count)d passes through the stock. The stock shows how many are left, and undo gives one back.",
        count,
    )
    earlier = example(
        True, "waste:3D > stock:", _("After the first pass, the waste is turned over."), passes=1
    )
    last = example(False, "waste:3D > stock:", _("After the last pass, it stays where it is."), passes=count)
    return Difference(
        short % {"count": count}, text % {"count": count}, (earlier, last) if count > 1 else (last,)
    )
