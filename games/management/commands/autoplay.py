"""`canfield autoplay`: let the fair player play the deals of some seeds, or one deck."""

import time
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.management import arguments
from games.rules.line import Line
from games.solver.steps import run_to_end


class Command(BaseCommand):
    help = "Play each deal without seeing its face-down cards. In a line, s4 means four turns of the stock."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_deals(parser)

    def handle(self, *args: Any, **given: Any) -> None:
        deals = arguments.given_deals(given, self.stderr.write)
        # Imported late, so that bad arguments fail fast.
        from games.fair.advice import warm_up_for
        from games.fair.autoplay import autoplay
        from games.fair.chances import is_calibrated

        warm_up_for(rules := deals[0].table.rules)
        for deal in deals:
            started = time.process_time()
            played = run_to_end(autoplay(deal.table))
            seconds = round(time.process_time() - started, 6)
            if given["json"]:
                self.stdout.write(deal.json(**played._asdict(), seconds=seconds))
            else:
                outcome = "won" if played.home == 52 else f"stuck with {played.home} of 52 cards home"
                chance = played.chances[0] if played.chances else 0
                start = f"{chance:.0%} chance at the start, " if is_calibrated(rules) else ""
                self.stdout.write(f"{deal.heading}: {outcome} ({start}{seconds:.1f} s)")
                if played.moves:
                    self.stdout.write(f"  {Line.of(played.moves).text()}")
            self.stdout.flush()
