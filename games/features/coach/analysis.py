"""The analysis of a game: worked out once for each line, stored, and put into words when it is read."""

from typing import TypedDict

import msgspec
from django.utils.translation import gettext as _

from games.core.play import registry
from games.core.play.errors import GameTooLong
from games.core.solving import jobs
from games.core.solving.pool import pool
from games.core.store.long_lines import whole_line
from games.core.store.models import Game, Status
from games.core.store.standing import state_of
from games.fair.chances import is_calibrated
from games.fair.faults import Flaw
from games.fair.findings import METHOD, Choice, Findings, Grade, is_noticeable
from games.fair.themes import THEME_OF
from games.features.coach.models import Analysis
from games.features.coach.sentences import choice_text
from games.features.coach.summary import SummaryJson, summary_of
from games.rules.line import Line
from games.rules.moves import TURN
from games.web.limits import rates
from games.web.limits.rates import Requester
from games.web.pool.workers import SPARE_TIME

MOST_CARD_MOVES = 1000
FEWEST_CHOICES = 3  # that mattered. A game with fewer says little about a player's accuracy.


class TriedOptionJson(TypedDict):
    """`good` means as good as the best, or too close to it to tell."""

    moves: list[str]
    chance: float
    good: bool


class ChoiceJson(TypedDict):
    """`chance`, `best` and `options` are for the table just before the move at `index`.

    `played` is the chance after the move, before any reserve card is seen. If the move turned one up, `luck` is how
    much that card changed the chance.

    Only an inaccuracy, a mistake or a blunder has `options`, a `reason`, which is a code for `why`, and a `kind`,
    which is a theme of the puzzles. Both are `other` if no fact about the table explains it. `unseen` is a stock card
    that would have shown the mistake, and that the player had not yet turned up.
    """

    index: int
    chance: float
    played: float
    best: list[str]
    grade: Grade
    why: str
    kind: str | None
    reason: str | None
    unseen: str | None
    turned_up: str | None
    luck: float
    options: list[TriedOptionJson]


class AnalysisJson(TypedDict):
    """`choices` has one entry for each card move. `passes` has the stock turns that put a needed card out of reach.

    `chance` is that of the table as it stands. `calibrated` is as in advice.
    """

    moves: list[str]
    accuracy: float
    calibrated: bool
    chance: float
    summary: SummaryJson
    choices: list[ChoiceJson]
    passes: list[ChoiceJson]


def analysis_of(game: Game, requester: Requester) -> AnalysisJson:
    line = whole_line(game)
    if sum(step[0] != TURN for step in line.steps) > MOST_CARD_MOVES:
        raise GameTooLong(
            _("The coach grades games of up to %(most)d card moves.") % {"most": MOST_CARD_MOVES}
        )
    findings = findings_of(game, line, requester)
    for feature in registry.features():
        feature.after_analysis(game, findings)
    return AnalysisJson(
        moves=list(line),
        calibrated=is_calibrated(game.rule_set),
        accuracy=findings.accuracy,
        chance=findings.chance,
        summary=summary_of(game, line, findings, requester),
        choices=[_choice_json(choice) for choice in findings.choices],
        passes=[_choice_json(choice) for choice in findings.passes],
    )


def findings_of(game: Game, line: Line, requester: Requester, in_spare_time: bool = False) -> Findings:
    stored = Analysis.objects.filter(game=game, line=line.text(), method=METHOD).first()
    if stored:
        findings = msgspec.convert(stored.findings, Findings)
    else:
        rates.SEARCHES.count_use(requester.player_id)
        asking = SPARE_TIME if in_spare_time else requester
        findings = pool.run(jobs.analyse, game.opening(), line, requester=asking, can_wait=True)
    fields = {"line": line.text(), "method": METHOD, "findings": msgspec.to_builtins(findings)}
    played_alone = not game.assisted and state_of(game).has_result
    counts = played_alone and game.rule_set.is_classic and len(findings.scored) >= FEWEST_CHOICES
    if counts:
        flaws = [choice.fault.flaw for choice in findings.faulty if choice.fault]
        fields |= {"accuracy": findings.accuracy, "flaws": flaws, "played_at": game.played_at}
        fields["losses"] = [round(choice.loss, 3) for choice in findings.faulty]
        fields["won"] = game.status == Status.WON
    elif not stored:
        fields |= {"accuracy": None, "flaws": [], "losses": []}  # any that are stored are an earlier line's
    if not stored or (counts and stored.accuracy is None):
        first = {"player_id": game.player_id, "played_at": game.played_at} | fields
        Analysis.objects.update_or_create(game=game, defaults=fields, create_defaults=first)
    return findings


def _choice_json(choice: Choice) -> ChoiceJson:
    theme = choice.fault and THEME_OF.get(choice.fault.flaw)
    return ChoiceJson(
        index=choice.at,
        chance=choice.chance,
        played=choice.played,
        best=choice.best.moves,
        grade=choice.grade,
        why=choice_text(choice),
        kind=theme or (choice.fault and Flaw.OTHER),
        reason=choice.fault and (choice.fault.flaw if theme else Flaw.OTHER),
        unseen=choice.unseen,
        turned_up=choice.turned_up,
        luck=choice.luck,
        options=[
            TriedOptionJson(moves=option.moves, chance=chance, good=not is_noticeable(choice.chance - chance))
            for option, chance in choice.options
        ],
    )
