"""Grades each choice of a game against the fair player's."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from games.fair.advice import advise, second_opinion
from games.fair.causes import cause_of
from games.fair.faults import Fault, Flaw, dead_end_of, fault_of_turns
from games.fair.findings import Choice, Findings, Grade, grade_for, is_noticeable
from games.fair.options import Option, Rated, options_of, turns_up_a_card, with_every_gap
from games.fair.purposes import purpose_of
from games.fair.reordering import only_reorders
from games.fair.view import is_fully_known
from games.rules.cards import Pile
from games.rules.line import Line
from games.rules.moves import TURN, Move, play
from games.rules.outlook import is_shuffle
from games.rules.stock import never_turned, turn, waste_sizes, within_reach
from games.rules.table import Table
from games.solver.steps import Steps


class Step(NamedTuple):
    """Any stock turns, and the card move after them. A line's last step has no card move."""

    at: int  # the index of the first turn, or of the move if there is none
    number: int
    table: Table
    turns: int
    turned: Table
    move: Move | None
    unseen: Pile  # the stock cards that no turn had shown by then, though the coach knows their order


class Advice(NamedTuple):
    before_turns: list[Rated]
    after_turns: list[Rated]


def analyse(opening: Table, line: Line) -> Steps[Findings]:
    steps, choices, passes = [], [], []
    for step in _steps(opening, line):
        steps.append(step)
        yield
    following = chance = 0.0
    for step in reversed(steps):  # a move's grade needs the chance on the table after it
        yield
        if step.move and is_shuffle(step.turned, step.move):
            choices.append(_shuffle_made(step, step.move, following))
            if not step.turns:
                continue
        advice = yield from _advice_for(step)
        if not step.move:
            chance = _chance(step.turned, advice.after_turns)
        elif not is_shuffle(step.turned, step.move):
            choice = yield from _judge_move(step, step.move, advice.after_turns, following)
            choices.append(_with_unseen(choice, step))
        passes += yield from _judge_all_turns(step, advice)
        following = _chance(step.table, advice.before_turns)
    return Findings(choices[::-1], sorted(passes, key=lambda choice: choice.at), chance)


def _steps(table: Table, line: Line) -> Iterator[Step]:
    at, turns, number = 0, 0, 1
    unseen = table.talon[table.turned :] if table.redeals is None else ()
    for move in chain(line, [None]):
        if move == TURN:
            turns += 1
            continue
        unseen = unseen[turns * table.draw :]
        step = Step(at, number, table, turns, turn(table, turns), move, unseen)
        yield step
        if move:
            table, at, turns, number = play(step.turned, move), at + turns + 1, 0, number + 1


def _with_unseen(choice: Choice, step: Step) -> Choice:
    if not choice.fault:
        return choice
    named = (choice.best.card(step.turned), choice.fault.other)
    return choice._replace(unseen=next((card for card in named if card in step.unseen), None))


def _chance(table: Table, rated: list[Rated]) -> float:
    return rated[0].chance if rated else float(table.won)


def _advice_for(step: Step) -> Steps[Advice]:
    """Ask again after the turns only if they may have cost something, and did not lead to the advised card."""
    before = yield from advise(step.table)
    advised = before[0].option.effect(step.table) if before else None
    followed = step.move and step.move[0] == "w" and Option(0, step.move).effect(step.turned) == advised
    if step.table.rules.is_classic:
        changed = not followed and within_reach(step.table) != within_reach(step.turned)
    else:  # a shuffle's rating may rest on a stock card
        changed = step.table != step.turned and (step.table.draw > 1 or step.table.redeals is not None)
    if changed:
        return Advice(before, (yield from advise(step.turned)))
    left = {option.effect(step.turned): option for option in options_of(step.turned)}
    same = ((left.get(option.effect(step.table)), chance) for option, chance in before)
    return Advice(before, [Rated(option, chance) for option, chance in same if option])


def _judge_all_turns(step: Step, advice: Advice) -> Steps[list[Choice]]:
    """A turn that shows a new card is judged alone, on what was known before it. It can lose only the waste's top."""
    if not never_turned(step.table):
        passed = yield from _judge_turns(step, advice)
        return [passed] if passed else []
    found: list[Choice | None] = []
    for turns in range(step.turns):
        table = turn(step.table, turns)
        if not never_turned(table):
            rest = step._replace(at=step.at + turns, table=table, turns=step.turns - turns)
            found.append(
                (yield from _judge_turns(rest, Advice((yield from advise(table)), advice.after_turns)))
            )
            break
        if any(option.move[0] == "w" for option in options_of(table)):
            rated = (yield from advise(table)) if turns else advice.before_turns
            rated = [each for each in rated if each.option.move[0] in ("w", TURN)]  # other moves can wait
            if rated[0].option.move != TURN:
                alone = Step(step.at + turns, step.number, table, 0, table, TURN, step.unseen)
                found.append((yield from _judge_move(alone, TURN, rated, 0.0)))
    return [choice for choice in found if choice and choice.fault]


def _shuffle_made(step: Step, move: Move, chance: float) -> Choice:
    made = Option(0, move)
    purpose = purpose_of(step.turned, made)
    return Choice(
        step.at + step.turns, step.number, chance, chance, made, Grade.GOOD, purpose, None, [], False
    )


def _fault_of_turns(step: Step, best: Option) -> Fault | None:
    table = step.table
    if table.redeals is None:
        lost = within_reach(table) - within_reach(step.turned)
        return fault_of_turns(table, step.turned, best) if lost else None
    passed = {table.talon[size - 1] for size in waste_sizes(table)[: step.turns] if size}
    playable = (option.card(table) for option in (best, *options_of(table)))
    return next((Fault(Flaw.LEAVES_BEHIND, card) for card in playable if card in passed), None)


def _judge_turns(step: Step, advice: Advice) -> Steps[Choice | None]:
    """Return None unless the turns were at fault."""
    chance, left = _chance(step.table, advice.before_turns), _chance(step.turned, advice.after_turns)
    if not is_noticeable(chance - left):
        return None
    best = advice.before_turns[0].option
    if not (fault := _fault_of_turns(step, best)):
        return None
    rated, played = yield from second_opinion(step.table, advice.before_turns[0], step.turned)
    played = max(played, left)
    if not is_noticeable(chance - played):
        return None
    return Choice(
        at=step.at,
        number=step.number,
        chance=chance,
        played=played,
        best=best,
        grade=grade_for(chance - played),
        purpose=purpose_of(step.table, best),
        fault=fault,
        options=_best_first(step.table, dict(rated), best),
        mattered=True,
    )


def _judge_move(step: Step, move: Move, rated: list[Rated], following: float) -> Steps[Choice]:
    """`following` is the chance on the next table.

    If the move turned up no card, that is a second measure of it, and the player gets the higher of the two.
    """
    table, made = step.turned, Option(0, move)
    after, (best, chance), chances = made.after(table), rated[0], dict(rated)
    same = next(option for option in chances if option.effect(table) == made.effect(table))  # any gap
    turned_up = after.reserve[-1] if turns_up_a_card(table, after) else None
    at_least = 0.0 if turned_up else min(following, chance)
    if not table.rules.is_classic and is_fully_known(table) and not following:
        chances[same] = 0.0  # a longer search has proven the next table lost
    elif is_noticeable(chance - max(chances[same], at_least)):
        chances = dict((yield from second_opinion(table, rated[0]))[0])
        in_doubt = turned_up and table.rules.is_classic and is_noticeable(chance - chances[same])
        if in_doubt and (yield from only_reorders(table, made, best)):
            at_least = chance
    played = chances[same] = max(chances[same], at_least)

    if played >= chance:
        best, grade = made, Grade.FORCED if len(rated) == 1 else Grade.BEST
    else:
        grade = grade_for(chance - played)
    fault = (yield from cause_of(table, made, best)) if is_noticeable(chance - played) else None
    dead_end = dead_end_of(table, made, best) if fault and table.rules.is_classic else None
    return Choice(
        at=step.at + step.turns,
        number=step.number,
        chance=chance,
        played=played,
        best=best,
        grade=grade,
        purpose=purpose_of(table, made),
        fault=fault,
        options=_best_first(table, chances, best) if fault else [],
        mattered=is_noticeable(chance - min(chances.values())),
        turned_up=turned_up,
        luck=round(following - played, 3) if turned_up else 0.0,
        dead_end=dead_end if dead_end != fault else None,
    )


def _best_first(table: Table, chances: dict[Option, float], best: Option) -> list[Rated]:
    ranked = sorted(chances, key=lambda option: (option != best, -chances[option]))
    return with_every_gap(table, [Rated(option, chances[option]) for option in ranked])
