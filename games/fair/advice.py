"""The fair player's chance for each option of a table. The same view always gets the same answer."""

from collections.abc import Callable
from math import inf

from games.fair import variant_advice
from games.fair.chances import UNDECIDED_CHANCE, chance_for, chance_of_verdict, rescaled
from games.fair.options import Option, Rated, first_option, options_of
from games.fair.scores import ClassicTrial, score_alike
from games.fair.trial import find_best, score_again
from games.fair.view import is_fully_known
from games.rules.deal import deal
from games.rules.outlook import has_dead_column, is_dead
from games.rules.rule_sets import CLASSIC, RULE_SETS, RuleSet
from games.rules.table import Table
from games.solver import solve
from games.solver.steps import Steps, run_to_end
from games.variants import solve as solvers

# Once every card is known, the solver decides each option.
NODES_FOR_A_TABLE = 100_000
NODES_FOR_AN_OPTION = 20_000

ScoreToChance = Callable[[float, int, int], float]


def advise(table: Table, to_chance: ScoreToChance = chance_for) -> Steps[list[Rated]]:
    """Every option, best first. Among equals, the most natural comes first."""
    if not table.rules.is_classic:
        return (yield from variant_advice.advise(table))
    options, alive = options_of(table), _alive(table)
    if not alive:
        return [Rated(option, 0.0) for option in options]
    if is_fully_known(table):
        best, chances = yield from _solved(table, alive, UNDECIDED_CHANCE)
    else:
        safe = next((alive.index(option) for option in options if option.is_safe(table)), None)
        best, scores = yield from find_best(ClassicTrial(table, alive, "advice", deep=safe is None), safe)
        chances = [to_chance(score, table.draw, len(table.reserve)) for score in scores]
    rated = _rated(options, alive, chances)
    return sorted(rated, key=lambda each: (-each.chance, each.option != alive[best]))


def obvious_best(table: Table) -> Steps[Option | None]:
    """The option that `advise` puts first, if it can be told without rating the others."""
    if not table.rules.is_classic:
        return (yield from variant_advice.obvious_best(table))
    alive = _alive(table)
    if len(alive) == 1:
        return alive[0]
    if not is_fully_known(table):
        return next((option for option in options_of(table) if option.is_safe(table) and alive), None)
    answer = yield from solve.solve_in_steps(table, inf, most_nodes=NODES_FOR_A_TABLE)
    return first if answer.moves and (first := first_option(answer.moves)) in alive else None


def rate_alike(table: Table, shuffles: int, luck: str) -> list[Rated]:
    """Every option, best first. Unlike `advise`, it gives bad options as many shuffles as good ones."""
    options, alive = options_of(table), _alive(table)
    if not alive:
        return [Rated(option, 0.0) for option in options]
    if is_fully_known(table):
        _, chances = run_to_end(_solved(table, alive, UNDECIDED_CHANCE))
    else:
        scores = score_alike(table, alive, shuffles, luck)
        chances = [chance_for(score, table.draw, len(table.reserve)) for score in scores]
    return sorted(_rated(options, alive, chances), key=lambda each: -each.chance)


def second_opinion(
    table: Table, best: Rated, turned: Table | None = None
) -> Steps[tuple[list[Rated], float]]:
    """Rate the options again, with new luck. `best` keeps its chance, and in doubt an option is nearer to it.

    Also return the best chance that is left on `turned`, which is the table after some turns of the stock.
    """
    if not table.rules.is_classic:
        return (yield from variant_advice.second_opinion(table, best, turned))
    alive = _alive(table)
    tables = [(table, alive), *([(turned, left)] if turned and (left := _alive(turned)) else [])]
    chances = []
    if is_fully_known(table):
        for each, options in tables:
            chances.append((yield from _solved(each, options, best.chance))[1])
    else:
        trials = [ClassicTrial(*each, "second opinion") for each in tables]
        for scores in (yield from score_again(trials, alive.index(best.option))):
            chances.append([chance_for(score, table.draw, len(table.reserve)) for score in scores])
    top = chances[0][alive.index(best.option)]
    first, *later = (rescaled(each, top, best.chance) for each in chances)
    return _rated(options_of(table), alive, first), max(later[0]) if later else 0.0


def warm_up() -> None:
    """Compile the fair player, or load it from the cache."""
    for rules in RULE_SETS.values():
        warm_up_for(rules)


def warm_up_classic() -> None:
    warm_up_for(CLASSIC)


def warm_up_for(rules: RuleSet) -> None:
    solvers.warm_up_for(rules)
    run_to_end(advise(deal("warm up", 1, rules)))


def _alive(table: Table) -> list[Option]:
    """The options that leave no dead column, in an order that does not depend on how far the stock is turned."""
    if has_dead_column(table):
        return []
    return [
        option
        for option in sorted(options_of(table), key=lambda option: (option.card(table), option.move))
        if option.goes_home or not is_dead(option.after(table).columns[int(option.move[1]) - 1], table.base)
    ]


def _rated(options: list[Option], alive: list[Option], chances: list[float]) -> list[Rated]:
    known = dict(zip(alive, chances, strict=True))
    return [Rated(option, known.get(option, 0.0)) for option in options]


def _solved(table: Table, options: list[Option], undecided: float) -> Steps[tuple[int, list[float]]]:
    """Return the index of the best option, and every chance."""
    answer = yield from solve.solve_in_steps(table, inf, most_nodes=NODES_FOR_A_TABLE)
    if answer.verdict == "lost":
        return 0, [0.0] * len(options)
    first = first_option(answer.moves) if answer.moves else None
    chances = []
    for option in options:
        yield
        found = answer
        if option != first:
            found = yield from solve.solve_in_steps(option.after(table), inf, most_nodes=NODES_FOR_AN_OPTION)
        chances.append(chance_of_verdict(found.verdict, undecided))
    return options.index(first) if first in options else chances.index(max(chances)), chances
