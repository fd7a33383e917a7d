"""A job that no warm-up covers. Workers import it, so it cannot be in a test's file, which needs Django."""

from games.solver.compiled import compiled


@compiled
def _triple(number):
    return 3 * number


def triple(number):
    return _triple(number)
