"""The headline on top of a review: a mistake, bad luck, or a deal that could not be won."""

from typing import Literal, TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.store.models import Game, Status
from games.fair.findings import Choice, Findings, Grade, is_noticeable
from games.features.coach.judge import judge
from games.features.coach.review import ReviewJson, review_of
from games.features.coach.sentences import card_name
from games.rules.line import Line
from games.solver.answer import Verdict
from games.web.limits.rates import Requester

SECONDS_A_TABLE = 0.5

Kind = Literal["won", "mistake", "bad_luck", "unwinnable", "open"]


class SummaryJson(TypedDict):
    """`index` is that of the move that `text` is about. The text counts card moves only, from 1."""

    kind: Kind
    text: str
    index: int | None


def summary_of(game: Game, line: Line, findings: Findings, requester: Requester) -> SummaryJson:
    worst = max(findings.faulty, key=lambda choice: choice.loss, default=None)
    serious = worst if worst and worst.grade != Grade.INACCURACY else None
    if game.status == Status.WON:
        return _won(serious, len(findings.faulty), game.rule_set.is_classic)

    def verdict_after(line: Line) -> Verdict:
        return judge(game, line.played_from(game.opening()), SECONDS_A_TABLE, requester).verdict

    if not game.known_winnable and verdict_after(Line()) == "lost":
        return _say("unwinnable", _("This deal could not be won, even with every card known."))
    if not game.rule_set.is_classic:
        return _without_chances(game, serious, lost=verdict_after(line) == "lost")
    if verdict_after(line) != "lost":
        return _mistake(serious, None) if serious else _still_open(game, findings)
    return _lost(findings, worst, review_of(game, requester, SECONDS_A_TABLE))


def _lost(findings: Findings, worst: Choice | None, review: ReviewJson) -> SummaryJson:
    """A reserve card is blamed only if the move that turned it up was made in a game that could still be won."""
    last_winnable, losing_move = review["last_winnable"], review["losing_move"]
    in_time = [each for each in findings.choices if last_winnable is not None and each.at <= last_winnable]
    unluckiest = min(in_time, key=lambda choice: choice.luck, default=None)
    unlucky = unluckiest if unluckiest and is_noticeable(-unluckiest.luck) else None

    def timed(summary: SummaryJson, mistake: Choice) -> SummaryJson:
        if losing_move is None or mistake.at <= losing_move:
            return summary
        return _and(summary, _("With every card known, no win was left even before that."))

    if worst and worst.grade != Grade.INACCURACY:
        # Luck shares the blame only if the game could still be won after the mistake.
        next_move = (each.at for each in findings.choices if each.at > worst.at)
        end = next(next_move, len(review["moves"])) if worst.passed_card else worst.at + 1
        shared = unlucky and -unlucky.luck > worst.loss and end <= (last_winnable or 0)
        return timed(_mistake(worst, unlucky if shared else None), worst)
    if is_noticeable(findings.chance):
        text = _(
            "The coach put your chance at %(chance)s, without seeing the face-down cards. "
            "With every card known, no win was left."
        )
        return _say("bad_luck", text % {"chance": _percent(findings.chance)})
    slips = sum(choice.loss for choice in findings.faulty)
    if worst and (not unlucky or slips > -unlucky.luck):
        return timed(_slip(worst), worst)
    return _bad_luck(unlucky) if unlucky else _lost_unseen(findings, losing_move)


def _slip(choice: Choice) -> SummaryJson:
    return _about(
        "mistake",
        choice,
        _("You made no big mistake, but move %(number)s lowered your chance from %(before)s to %(after)s."),
        _(
            "You made no big mistake, but turning past the %(card)s "
            "lowered your chance from %(before)s to %(after)s."
        ),
    )


def _lost_unseen(findings: Findings, losing_move: int | None) -> SummaryJson:
    choice = next((each for each in findings.choices if each.at == losing_move), None)
    if not choice:
        return _say(
            "bad_luck", _("The coach found no mistake: this deal was hard to win without seeing the reserve.")
        )
    text = _("Bad luck: move %(number)s was sound, but as the face-down cards lay, it left no win.")
    return _say("bad_luck", text % {"number": choice.number}, choice)


def _without_chances(game: Game, serious: Choice | None, lost: bool) -> SummaryJson:
    """Under other rules than classic, a chance is either rough, or only ever all or nothing."""
    if serious:
        return _about(
            "mistake",
            serious,
            _("Move %(number)s was your costliest mistake."),
            _("Turning past the %(card)s was your costliest mistake."),
        )
    if not lost:
        text = _("This game is not over.") if game.playing else _("The game ended with moves left.")
        return _say("open", text)
    if game.rule_set.open_reserve:
        return _say("mistake", _("No win is left, but the coach could not tell which move lost it."))
    return _say(
        "bad_luck", _("The coach found no single big mistake. Small slips and unseen cards can add up.")
    )


def _won(serious: Choice | None, faults: int, with_chances: bool) -> SummaryJson:
    if serious and not with_chances:
        return _about(
            "won",
            serious,
            _("You won, although move %(number)s was a mistake."),
            _("You won, although turning past the %(card)s was a mistake."),
        )
    if serious:
        return _about(
            "won",
            serious,
            _("You won, although move %(number)s cut your chance from %(before)s to %(after)s."),
            _("You won, although turning past the %(card)s cut your chance from %(before)s to %(after)s."),
        )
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
    if unlucky:
        return _about(
            "mistake",
            choice,
            _(
                "Move %(number)s cut your chance from %(before)s to %(after)s, "
                "but bad luck at move %(unlucky)s cost more."
            ),
            _(
                "Turning past the %(card)s cut your chance from %(before)s to %(after)s, "
                "but bad luck at move %(unlucky)s cost more."
            ),
            unlucky=unlucky.number,
        )
    return _about(
        "mistake",
        choice,
        _("Move %(number)s was your costliest mistake: it cut your chance from %(before)s to %(after)s."),
        _(
            "Turning past the %(card)s was your costliest mistake: "
            "it cut your chance from %(before)s to %(after)s."
        ),
    )


def _bad_luck(choice: Choice) -> SummaryJson:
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


def _about(kind: Kind, choice: Choice, of_move: str, of_turns: str, **more: object) -> SummaryJson:
    """A sentence on a mistake, which is a card move or a run of stock turns."""
    values = {
        "number": choice.number,
        "card": card_name(choice.passed_card or ""),
        "before": _percent(choice.chance),
        "after": _percent(choice.played),
    }
    summary = _say(kind, (of_turns if choice.passed_card else of_move) % (values | more), choice)
    return _and(summary, _("A look through the stock would have warned you.")) if choice.unseen else summary


def _and(summary: SummaryJson, sentence: str) -> SummaryJson:
    return summary | {"text": f"{summary['text']} {sentence}"}


def _percent(chance: float) -> str:
    """Halves round up, as they do in the browser."""
    return _("%(number)s%%") % {"number": (round(chance * 1000) + 5) // 10}


def _say(kind: Kind, text: str, choice: Choice | None = None) -> SummaryJson:
    return SummaryJson(kind=kind, text=text, index=choice.at if choice else None)
