"""`canfield solve`: decide the deals of some seeds, or one deck."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.management import arguments
from games.rules.line import Line
from games.solver.answer import Answer


class Command(BaseCommand):
    help = "Say whether each deal can be won, and how. In a line, s4 means four turns of the stock."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_deals(parser)
        parser.add_argument(
            "--seconds", type=arguments.seconds, default=10.0, help="search time for each deal (default: 10)"
        )

    def handle(self, *args: Any, **given: Any) -> None:
        deals = arguments.given_deals(given, self.stderr.write)
        from games.variants.solve import solve, warm_up_for  # imported late, so that bad arguments fail fast

        warm_up_for(deals[0].table.rules)
        describe = _as_json if given["json"] else _as_text
        for deal in deals:
            self.stdout.write(describe(deal, solve(deal.table, given["seconds"])))
            self.stdout.flush()


def _as_json(deal: arguments.Deal, answer: Answer) -> str:
    seconds = round(answer.seconds, 6)
    return deal.json(verdict=answer.verdict, moves=answer.moves, nodes=answer.nodes, seconds=seconds)


def _as_text(deal: arguments.Deal, answer: Answer) -> str:
    heading = f"{deal.heading}: {answer.verdict} ({answer.nodes:,} nodes, {answer.seconds * 1000:,.1f} ms)"
    if answer.verdict == "unknown":
        return f"{heading}\n  The time ran out. Allow more with --seconds."
    return f"{heading}\n  {Line.of(answer.moves).text()}" if answer.moves else heading
