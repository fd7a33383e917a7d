"""Grades each choice of a game against the fair player's."""

from collections.abc import Iterator
from typing import NamedTuple

from games.fair.advice import advise, second_opinion
from games.fair.faults import Fault, Flaw, fault_of
from games.fair.findings import Choice, Findings, Grade, grade_for, is_noticeable
from games.fair.options import Option, Rated, options_of, turns_up_a_card, with_every_gap
from games.fair.purposes import purpose_of
from games.rules.line import Line
from games.rules.moves import TURN
from games.rules.stock import turn
from games.rules.table import Table
from games.solver.steps import Steps


class Step(NamedTuple):
    """A card move of the line, with the stock turns before it."""

    at: int  # the index of the first turn, or of the move if there is none
    number: int
    table: Table  # before the turns
    option: Option


def analyse(opening: Table, line: Line) -> Steps[Findings]:
    steps = list(_steps(opening, line))
    tables = [opening, *(step.option.after(step.table) for step in steps)]
    advice = []
    for table in tables:
        advice.append((yield from advise(table)))
    chances = [
        rated[0].chance if rated else float(table.won) for table, rated in zip(tables, advice, strict=True)
    ]
    choices, passes = [], []
    for index, step in enumerate(steps):
        after, following = tables[index + 1], chances[index + 1]
        revealing = turns_up_a_card(step.table, after)
        passed, choice = yield from _judge(step, advice[index], None if revealing else following)
        choices.append(choice._replace(turned_up=after.reserve[-1]) if revealing else choice)
        passes += [passed] if passed else []
    return Findings(_with_luck(choices, passes, chances[-1]), passes, chances[-1])


def _steps(table: Table, line: Line) -> Iterator[Step]:
    at = turns = number = 0
    for index, move in enumerate(line):
        if move == TURN:
            turns += 1
            continue
        number += 1
        step = Step(at, number, table, Option(turns, move))
        yield step
        table, at, turns = step.option.after(table), index + 1, 0


def _with_luck(choices: list[Choice], passes: list[Choice], last: float) -> list[Choice]:
    starts = {choice.number: choice.chance for choice in (*choices, *passes)}
    return [
        choice._replace(luck=round(starts.get(choice.number + 1, last) - choice.played, 3))
        if choice.turned_up
        else choice
        for choice in choices
    ]


def _judge(step: Step, rated: list[Rated], following: float | None) -> Steps[tuple[Choice | None, Choice]]:
    """Grade the stock turns, if they were at fault, and the card move.

    `following` is the chance on the next table, if no card was turned up. It is a second measure of the move played,
    and the player gets the higher of the two.
    """
    table, turned = step.table, turn(step.table, step.option.turns) if step.option.turns else step.table
    still_there = {option.effect(turned): option for option in options_of(turned)}
    best, played = rated[0].option, _same(table, rated, step.option)
    best_left = next(option for option, _ in rated if option.effect(table) in still_there)

    chances = dict(rated)
    certain = False  # whether the differences are known not to be noise
    if is_noticeable(chances[best] - max(chances[played], following or 0)):
        chances, certain = dict((yield from second_opinion(table, best))), True
    if played != best_left:
        chances[played] = min(chances[best_left], max(chances[played], following or 0))

    passed = None
    if certain and (grade := grade_for(chances[best] - chances[best_left])) != Grade.GOOD:
        fault, options = Fault(Flaw.TURNS_PAST, best.card(table)), _best_first(table, chances, best)
        passed = Choice(
            step.at,
            step.number,
            chances[best],
            chances[best_left],
            best,
            grade,
            purpose_of(table, best),
            fault,
            options,
            True,
        )

    left = {
        still_there[option.effect(table)]: chance
        for option, chance in chances.items()
        if option.effect(table) in still_there
    }
    move, better = Option(0, step.option.move), still_there[best_left.effect(table)]
    chance = left[better]
    if chances[played] >= chance:
        better = move
        grade = Grade.FORCED if len(left) == 1 else Grade.BEST
    else:
        grade = grade_for(chance - chances[played]) if certain else Grade.GOOD
    faulty = grade in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
    return passed, Choice(
        at=step.at + step.option.turns,
        number=step.number,
        chance=chance,
        played=chances[played],
        best=better,
        grade=grade,
        purpose=purpose_of(turned, move),
        fault=fault_of(turned, move, better) if faulty else None,
        options=_best_first(turned, left, better) if faulty else [],
        mattered=faulty or is_noticeable(chance - min(left.values())),
    )


def _same(table: Table, rated: list[Rated], played: Option) -> Option:
    """The option with the same effect as the moves played, which may go round the stock or fill another gap."""
    return next(option for option, _ in rated if option.effect(table) == played.effect(table))


def _best_first(table: Table, chances: dict[Option, float], best: Option) -> list[Rated]:
    ranked = sorted(chances, key=lambda option: (option != best, -chances[option]))
    return with_every_gap(table, [Rated(option, chances[option]) for option in ranked])
