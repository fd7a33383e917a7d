"""`canfield survey`: estimate how many deals can be won."""

import json
from argparse import ArgumentParser
from collections import Counter
from dataclasses import asdict
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.progress import track

from games.management import arguments
from games.rules.deal import DRAWS, deal
from games.rules.rule_sets import RULE_SETS, RuleSet
from games.solver.survey import SurveyResult


class Command(BaseCommand):
    help = "Estimate the share of deals that can be won, from the seeds survey-0, survey-1 and so on."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--draw",
            type=int,
            choices=DRAWS,
            action="append",
            help="may be repeated (default: all that the rules allow)",
        )
        arguments.add_rules(parser)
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
        rules = RULE_SETS[given["rules"]]
        if not (given["pack_on_base"] or rules.is_classic):
            raise CommandError("--no-packing-on-base goes only with the classic rules.")
        for draw in sorted({arguments.checked_draw(draw, rules) for draw in given["draw"] or rules.draws}):
            result = _survey(draw, rules, given["deals"], given["seconds"], given["pack_on_base"])
            self.stdout.write(_as_json(draw, rules, result) if given["json"] else _as_text(draw, result))
            self.stdout.flush()


def _survey(draw: int, rules: RuleSet, deals: int, seconds: float, pack_on_base: bool) -> SurveyResult:
    # Imported late, so that bad arguments fail fast.
    from games.solver import solve as classic
    from games.variants.solve import solve, warm_up_for

    console = Console(stderr=True)
    with console.status("Preparing the solver"):
        warm_up_for(rules)
    numbers = track(
        range(deals), f"Draw {draw}", console=console, transient=True, disable=not console.is_terminal
    )
    tables = (deal(f"survey-{number}", draw, rules) for number in numbers)
    decide = solve if pack_on_base else partial(classic.solve, pack_on_base=False)
    verdicts = Counter(decide(table, seconds).verdict for table in tables)
    return SurveyResult(verdicts["winnable"], verdicts["lost"], verdicts["unknown"])


def _as_json(draw: int, rules: RuleSet, result: SurveyResult) -> str:
    return json.dumps(
        {
            "draw": draw,
            **arguments.rules_json(rules),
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
