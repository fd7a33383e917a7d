"""Choose every level's deals again. The choice is deterministic, so every run writes the same file."""

from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.features.levels.catalogue import CATALOGUE, LEVELS, draw_of, text_of
from games.features.levels.grades import DEALS_PER_LEVEL, find_seeds
from games.management.catalogues import add_output_argument, progress_bars, require_writable, write


class Command(BaseCommand):
    help = "Rebuild the catalogue of level deals, graded by simulated players and proven winnable."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--deals", type=int, default=DEALS_PER_LEVEL, help="deals per level (default: %(default)s)"
        )
        add_output_argument(parser, CATALOGUE)

    def handle(self, *args: Any, deals: int, output: Path, verbosity: int, **options: Any) -> None:
        if deals < 1:
            raise CommandError("A level needs at least one deal.")
        require_writable(output)
        write(output, text_of(choose_seeds(deals, verbosity)))
        if verbosity:
            self.stdout.write(f"Wrote {deals * len(LEVELS):,} deals to {output}.")


def choose_seeds(deals: int, verbosity: int) -> dict[int, list[str]]:
    with progress_bars(verbosity) as progress:
        return {
            level: list(
                progress.track(
                    islice(find_seeds(level), deals),
                    total=deals,
                    description=f"Level {level:2}, draw {draw_of(level)}",
                )
            )
            for level in LEVELS
        }
