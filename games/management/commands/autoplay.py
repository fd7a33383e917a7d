"""`canfield autoplay`: let the fair player play the deals of some seeds."""

import json
import time
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.rules.deal import deal
from games.rules.line import Line
from games.solver import arguments
from games.solver.steps import run_to_end


class Command(BaseCommand):
    help = "Play each seed's deal without seeing its face-down cards. In a line, s4 means four turns of the stock."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_deals(parser)

    def handle(self, *args: Any, **given: Any) -> None:
        # Imported late, so that bad arguments fail fast.
        from games.fair.advice import warm_up
        from games.fair.autoplay import autoplay

        warm_up()
        for seed in given["seeds"]:
            draw, started = given["draw"], time.process_time()
            played = run_to_end(autoplay(deal(seed, draw)))
            seconds = round(time.process_time() - started, 6)
            if given["json"]:
                self.stdout.write(
                    json.dumps({"seed": seed, "draw": draw, **played._asdict(), "seconds": seconds})
                )
            else:
                outcome = "won" if played.home == 52 else f"stuck with {played.home} of 52 cards home"
                chance = played.chances[0] if played.chances else 0
                self.stdout.write(
                    f"{seed}, draw {draw}: {outcome} ({chance:.0%} chance at the start, {seconds:.1f} s)"
                )
                if played.moves:
                    self.stdout.write(f"  {Line.of(played.moves).text()}")
            self.stdout.flush()
