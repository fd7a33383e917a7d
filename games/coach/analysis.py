"""The analysis of a game: worked out once for each line, stored, and put into words when it is read."""

from typing import TypedDict

import msgspec

from games.api import limits
from games.coach.models import Analysis
from games.coach.sentences import reason_text
from games.coach.summary import SummaryJson, summary_of
from games.fair.findings import METHOD, Choice, Findings, Grade, is_noticeable
from games.play import registry
from games.players.identity import Requester
from games.pool.workers import pool
from games.rules.line import Line
from games.store.models import Game, Status

FEWEST_CHOICES = 3  # that mattered. A game with fewer says little about a player's accuracy.


class TriedOptionJson(TypedDict):
    """`good` means as good as the best, or too close to it to tell."""

    moves: list[str]
    chance: float
    good: bool


class ChoiceJson(TypedDict):
    """`chance`, `best` and `options` are for the table just before the move at `index`.

    `played` is the chance after the move, before any reserve card is seen. If the move turned one up, `luck` is how
    much that card changed the chance. `kind` and `options` are given only for an inaccuracy, a mistake or a blunder.
    """

    index: int
    chance: float
    played: float
    best: list[str]
    grade: Grade
    why: str
    kind: str | None
    turned_up: str | None
    luck: float
    options: list[TriedOptionJson]


class AnalysisJson(TypedDict):
    """`choices` has one entry for each card move. `passes` has the stock turns that put a needed card out of reach.

    `chance` is that of the table as it stands.
    """

    moves: list[str]
    accuracy: float
    chance: float
    summary: SummaryJson
    choices: list[ChoiceJson]
    passes: list[ChoiceJson]


def analysis_of(game: Game, requester: Requester) -> AnalysisJson:
    findings = _findings_of(game, requester)
    return AnalysisJson(
        moves=list(Line.from_text(game.line)),
        accuracy=findings.accuracy,
        chance=findings.chance,
        summary=summary_of(game, findings, requester),
        choices=[_choice_json(choice) for choice in findings.choices],
        passes=[_choice_json(choice) for choice in findings.passes],
    )


def _findings_of(game: Game, requester: Requester) -> Findings:
    stored = Analysis.objects.filter(game=game, line=game.line, method=METHOD).first()
    if stored:
        findings = msgspec.convert(stored.findings, Findings)
    else:
        limits.SEARCHES.count_use(requester.player_id)
        line = Line.from_text(game.line)
        findings = pool.run(
            "games.fair.analysis:analyse", game.opening(), line, requester=requester, can_wait=True
        )
        for feature in registry.features():
            feature.after_analysis(game, findings)
    fields = {"line": game.line, "method": METHOD, "findings": msgspec.to_builtins(findings)}
    counts = not game.assisted and (game.stuck or not game.playing) and len(findings.scored) >= FEWEST_CHOICES
    if counts:
        flaws = [choice.fault.flaw for choice in findings.faulty if choice.fault]
        fields |= {"accuracy": findings.accuracy, "flaws": flaws, "played_at": game.played_at}
        fields["won"] = game.status == Status.WON
    if not stored or (counts and stored.accuracy is None):
        first = {"player_id": game.player_id, "played_at": game.played_at} | fields
        Analysis.objects.update_or_create(game=game, defaults=fields, create_defaults=first)
    return findings


def _choice_json(choice: Choice) -> ChoiceJson:
    return ChoiceJson(
        index=choice.at,
        chance=choice.chance,
        played=choice.played,
        best=choice.best.moves,
        grade=choice.grade,
        why=reason_text(choice.reason),
        kind=choice.fault and choice.fault.flaw,
        turned_up=choice.turned_up,
        luck=choice.luck,
        options=[
            TriedOptionJson(moves=option.moves, chance=chance, good=not is_noticeable(choice.chance - chance))
            for option, chance in choice.options
        ],
    )
