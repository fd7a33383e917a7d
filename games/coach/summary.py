"""The one sentence on top of a review: a mistake, bad luck, or a deal that could not be won."""

from typing import Literal, TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.coach.judge import judge
from games.coach.sentences import card_name
from games.fair.findings import Choice, Findings, Grade, is_noticeable
from games.players.identity import Requester
from games.rules.table import Table
from games.store.models import Game, Status

SECONDS_A_TABLE = 0.5

Kind = Literal["won", "mistake", "bad_luck", "unwinnable", "open"]


class SummaryJson(TypedDict):
    """`index` is that of the move that `text` is about. The text counts card moves only, from 1."""

    kind: Kind
    text: str
    index: int | None


def summary_of(game: Game, findings: Findings, requester: Requester) -> SummaryJson:
    worst = max(findings.faulty, key=lambda choice: choice.loss, default=None)
    serious = worst if worst and worst.grade != Grade.INACCURACY else None
    if game.status == Status.WON:
        return _won(serious, len(findings.faulty))
    if not game.known_winnable and judge(game, game.opening(), SECONDS_A_TABLE, requester).verdict == "lost":
        return _say("unwinnable", _("This deal could not be won, even with every card known."))
    table = judge(game, Table.from_text(game.table), SECONDS_A_TABLE, requester).verdict
    if table != "lost":
        return _still_open(game, findings)

    unluckiest = min(findings.choices, key=lambda choice: choice.luck, default=None)
    unlucky = unluckiest if unluckiest and is_noticeable(-unluckiest.luck) else None
    if serious:
        return _mistake(serious, unlucky)
    slips = sum(choice.loss for choice in findings.faulty)
    if worst and (not unlucky or slips > -unlucky.luck):
        text = _(
            "You made no big mistake, but move %(number)s lowered your chance from %(before)s to %(after)s."
        )
        return _say("mistake", text % _drop(worst), worst)
    return _bad_luck(unlucky)


def _won(serious: Choice | None, faults: int) -> SummaryJson:
    if serious:
        text = _("You won, although move %(number)s cut your chance from %(before)s to %(after)s.")
        return _say("won", text % _drop(serious), serious)
    if faults:
        text = ngettext("You won, with %(count)s small slip.", "You won, with %(count)s small slips.", faults)
        return _say("won", text % {"count": faults})
    return _say("won", _("You won, and the coach found no mistake."))


def _still_open(game: Game, findings: Findings) -> SummaryJson:
    if game.playing:
        text = _("This game is not over: the coach puts your chance at %(chance)s.")
    else:
        text = _("The game ended with moves left, when the coach put your chance at %(chance)s.")
    return _say("open", text % {"chance": _percent(findings.chance)})


def _mistake(choice: Choice, unlucky: Choice | None) -> SummaryJson:
    if unlucky and -unlucky.luck > choice.loss:
        text = _(
            "Move %(number)s was a mistake that cut your chance from %(before)s to %(after)s, "
            "but bad luck at move %(unlucky)s cost more."
        )
        return _say("mistake", text % (_drop(choice) | {"unlucky": unlucky.number}), choice)
    text = _("Move %(number)s was your costliest mistake: it cut your chance from %(before)s to %(after)s.")
    return _say("mistake", text % _drop(choice), choice)


def _bad_luck(choice: Choice | None) -> SummaryJson:
    if not choice:
        return _say(
            "bad_luck", _("The coach found no mistake: this deal was hard to win without seeing the reserve.")
        )
    text = _(
        "Bad luck, with no big mistake: move %(number)s turned up the %(card)s, "
        "which cut your chance from %(before)s to %(after)s."
    )
    values = {
        "number": choice.number,
        "card": card_name(choice.turned_up or ""),
        "before": _percent(choice.played),
        "after": _percent(choice.played + choice.luck),
    }
    return _say("bad_luck", text % values, choice)


def _drop(choice: Choice) -> dict[str, object]:
    return {"number": choice.number, "before": _percent(choice.chance), "after": _percent(choice.played)}


def _percent(chance: float) -> str:
    """Halves round up, as they do in the browser."""
    return _("%(number)s%%") % {"number": (round(chance * 1000) + 5) // 10}


def _say(kind: Kind, text: str, choice: Choice | None = None) -> SummaryJson:
    return SummaryJson(kind=kind, text=text, index=choice.at if choice else None)
