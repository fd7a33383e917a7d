"""`canfield solve`: decide the deals of some seeds."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.rules.deal import deal
from games.rules.line import Line
from games.solver import arguments
from games.solver.answer import Answer


class Command(BaseCommand):
    help = "Say whether each seed's deal can be won, and how. In a line, s4 means four turns of the stock."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_deals(parser)
        parser.add_argument(
            "--seconds", type=arguments.seconds, default=10.0, help="search time for each deal (default: 10)"
        )

    def handle(self, *args: Any, **given: Any) -> None:
        from games.solver.solve import solve, warm_up  # imported late, so that bad arguments fail fast

        warm_up()
        describe = _as_json if given["json"] else _as_text
        for seed in given["seeds"]:
            answer = solve(deal(seed, given["draw"]), given["seconds"])
            self.stdout.write(describe(seed, given["draw"], answer))
            self.stdout.flush()


def _as_json(seed: str, draw: int, answer: Answer) -> str:
    return json.dumps(
        {
            "seed": seed,
            "draw": draw,
            "verdict": answer.verdict,
            "moves": answer.moves,
            "nodes": answer.nodes,
            "seconds": round(answer.seconds, 6),
        }
    )


def _as_text(seed: str, draw: int, answer: Answer) -> str:
    heading = (
        f"{seed}, draw {draw}: {answer.verdict} ({answer.nodes:,} nodes, {answer.seconds * 1000:,.1f} ms)"
    )
    if answer.verdict == "unknown":
        return f"{heading}\n  The time ran out. Allow more with --seconds."
    return f"{heading}\n  {Line.of(answer.moves).text()}" if answer.moves else heading
