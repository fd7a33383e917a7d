"""`canfield survey`: estimate how many deals can be won."""

import json
from argparse import ArgumentParser
from collections import Counter
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand
from rich.console import Console
from rich.progress import track

from games.rules.deal import DRAWS, deal
from games.solver import arguments
from games.solver.survey import SurveyResult


class Command(BaseCommand):
    help = "Estimate the share of deals that can be won, from the seeds survey-0, survey-1 and so on."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--draw", type=int, choices=DRAWS, action="append", help="may be repeated (default: all three)"
        )
        parser.add_argument(
            "--deals", type=arguments.deals, default=1000, help="at each draw (default: 1000)"
        )
        parser.add_argument(
            "--seconds", type=arguments.seconds, default=2.0, help="search time for each deal (default: 2)"
        )
        parser.add_argument(
            "--no-packing-on-base",
            dest="pack_on_base",
            action="store_false",
            help="play the variant in which nothing may be put on a base-rank card",
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON for each draw")

    def handle(self, *args: Any, **given: Any) -> None:
        describe = _as_json if given["json"] else _as_text
        for draw in sorted(set(given["draw"] or DRAWS)):
            result = _survey(draw, given["deals"], given["seconds"], given["pack_on_base"])
            self.stdout.write(describe(draw, result))
            self.stdout.flush()


def _survey(draw: int, deals: int, seconds: float, pack_on_base: bool) -> SurveyResult:
    from games.solver.solve import solve, warm_up  # imported late, so that bad arguments fail fast

    console = Console(stderr=True)
    with console.status("Preparing the solver"):
        warm_up()
    numbers = track(
        range(deals), f"Draw {draw}", console=console, transient=True, disable=not console.is_terminal
    )
    tables = (deal(f"survey-{number}", draw) for number in numbers)
    verdicts = Counter(solve(table, seconds, pack_on_base=pack_on_base).verdict for table in tables)
    return SurveyResult(verdicts["winnable"], verdicts["lost"], verdicts["unknown"])


def _as_json(draw: int, result: SurveyResult) -> str:
    return json.dumps(
        {
            "draw": draw,
            "deals": result.deals,
            **asdict(result),
            "share": result.proven,
            "interval": result.interval,
        }
    )


def _as_text(draw: int, result: SurveyResult) -> str:
    low, high = result.interval
    return (
        f"Draw {draw}: {result.proven:.1%} winnable, 95% interval {low:.1%} to {high:.1%} "
        f"({result.winnable:,} won, {result.lost:,} lost, {result.unknown:,} unknown)"
    )
