"""The fair player's chances under other rules than classic. It rates plans, and an option gets its plan's chance."""

from games.fair.chances import UNDECIDED_CHANCE, chance_of_verdict, rescaled
from games.fair.options import Option, Rated, options_of
from games.fair.trial import find_best, score_again
from games.fair.variant_plans import Plan, VariantTrial, aim_of, plans_of
from games.fair.view import as_seen, is_fully_known
from games.rules.moves import play_all
from games.rules.outlook import is_shuffle
from games.rules.table import Table
from games.solver.answer import Verdict
from games.solver.steps import Steps
from games.variants.real_moves import Aim
from games.variants.solve import outline_within

NODES_FOR_A_TABLE = 600_000
NODES_FOR_A_PLAN = 60_000
GAIN_FOR_COMING_BACK = 0.1  # of score. Without it, noise would send a card to and from its foundation.


def advise(table: Table) -> Steps[list[Rated]]:
    """Every option, best first. The first is a shuffle only if the best plan starts with it."""
    table = as_seen(table)
    if not (plans := plans_of(table)):
        return [Rated(option, 0.0) for option in options_of(table)]
    if is_fully_known(table):
        best, chances = yield from _solved(table, plans, UNDECIDED_CHANCE)
    else:
        safe = (index for index, plan in enumerate(plans) if _is_safe(table, plan))
        best, scores = yield from find_best(VariantTrial(table, plans, "advice"), next(safe, None))
        forward = [index for index, plan in enumerate(plans) if not plan.comes_back(table)]
        other = max(forward, key=scores.__getitem__, default=best)
        if plans[best].comes_back(table) and scores[best] < scores[other] + GAIN_FOR_COMING_BACK:
            best = other
        scores = [min(score, scores[best]) for score in scores]
        chances = [round(score, 3) for score in scores]
    rated = _rated(table, plans, chances)
    return sorted(rated, key=lambda each: (-each.chance, each.option != plans[best].first))


def obvious_best(table: Table) -> Steps[Option | None]:
    """As `advice.obvious_best`."""
    table = as_seen(table)
    plans = plans_of(table)
    if len(plans) < 2:
        return plans[0].first if plans else None
    if not is_fully_known(table):
        return next((plan.first for plan in plans if _is_safe(table, plan)), None)
    _, first = yield from _first_aim(table)
    return next((plan.first for plan in plans if plan.aim == first), None)


def second_opinion(table: Table, best: Rated, turned: Table | None) -> Steps[tuple[list[Rated], float]]:
    """As `advice.second_opinion`."""
    tables = [(each, plans) for each in (table, turned) if each and (plans := plans_of(as_seen(each)))]
    plans, chances = tables[0][1], []
    leader = next((index for index, plan in enumerate(plans) if plan.first == best.option), None)
    if leader is None:  # the stock has been turned since the advice was given
        leader = [plan.aim for plan in plans].index(aim_of(table, best.option))
    if is_fully_known(table):
        for each in tables:
            chances.append((yield from _solved(*each, best.chance))[1])
    else:
        trials = [VariantTrial(*each, "second opinion") for each in tables]
        chances = yield from score_again(trials, leader)
    first, *later = (rescaled(each, max(chances[0]), best.chance) for each in chances)
    first[leader] = best.chance
    return _rated(table, plans, first), max(later[0]) if later else 0.0


def can_progress(table: Table) -> bool:
    """Whether any plan does more than take a card from a foundation. It is true of a table with a dead column."""
    return not table.rules.runs or any(not plan.comes_back(table) for plan in plans_of(as_seen(table)))


def _is_safe(table: Table, plan: Plan) -> bool:
    return plan.first.is_safe(table) and len(plan.moves) == plan.first.turns + 1


def _rated(table: Table, plans: list[Plan], chances: list[float]) -> list[Rated]:
    """A shuffle can be taken back, so it loses nothing."""
    known = {plan.aim: chance for plan, chance in zip(plans, chances, strict=True)}
    return [
        Rated(
            option, max(chances) if is_shuffle(table, option.move) else known.get(aim_of(table, option), 0.0)
        )
        for option in options_of(table)
    ]


def _first_aim(table: Table) -> Steps[tuple[Verdict, Aim | None]]:
    """The verdict, and how a win starts. A win that takes no card from a foundation comes first."""
    forward_only = table._replace(rules=table.rules._replace(from_foundation=False))
    outcome, aims = yield from outline_within(forward_only, NODES_FOR_A_TABLE)
    if outcome != "winnable" and table.rules.from_foundation:
        outcome, aims = yield from outline_within(table, NODES_FOR_A_TABLE)
    return outcome, aims[0] if aims else None


def _solved(table: Table, plans: list[Plan], undecided: float) -> Steps[tuple[int, list[float]]]:
    """Return the index of the best plan, and every chance."""
    (outcome, first), chances = (yield from _first_aim(table)), []
    for plan in plans:
        yield
        verdict = outcome
        if verdict != "lost" and plan.aim != first:
            verdict, _ = yield from outline_within(play_all(table, plan.moves), NODES_FOR_A_PLAN)
        chances.append(chance_of_verdict(verdict, undecided))
    ranks = [
        (chance, plan.aim == first, not plan.comes_back(table))
        for plan, chance in zip(plans, chances, strict=True)
    ]
    return ranks.index(max(ranks)), chances
