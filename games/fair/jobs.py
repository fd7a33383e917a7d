"""The jobs that the coach gives to the fair player. They run in the solver's worker processes."""

from games.fair.advice import advise
from games.fair.faults import fault_of
from games.fair.findings import Explained, is_noticeable
from games.fair.options import with_every_gap
from games.fair.purposes import purpose_of
from games.rules.table import Table
from games.solver.steps import Steps


def explained_advice(table: Table) -> Steps[list[Explained]]:
    rated = with_every_gap(table, (yield from advise(table)))
    explained = []
    for option, chance in rated:
        worse = is_noticeable(rated[0].chance - chance)
        reason = fault_of(table, option, rated[0].option) if worse else purpose_of(table, option)
        explained.append(Explained(option, chance, reason))
        yield
    return explained
