"""Choose every level's deals again. The choice is deterministic, so every run writes the same file."""

from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

from games.levels.catalogue import CATALOGUE, LEVELS, draw_of, text_of
from games.levels.grades import DEALS_PER_LEVEL, find_seeds


class Command(BaseCommand):
    help = "Rebuild the catalogue of level deals, graded by simulated players and proven winnable."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--deals", type=int, default=DEALS_PER_LEVEL, help="deals per level (default: %(default)s)"
        )
        parser.add_argument(
            "--output", type=Path, default=CATALOGUE, help="the file to write (default: the game's own)"
        )

    def handle(self, *args: Any, deals: int, output: Path, verbosity: int, **options: Any) -> None:
        if deals < 1:
            raise CommandError("A level needs at least one deal.")
        if output.is_dir() or not output.parent.is_dir():
            raise CommandError(f"Cannot write {output}: name a file in a folder that exists.")
        seeds = choose_seeds(deals, quiet=verbosity == 0)
        try:
            output.write_text(text_of(seeds), encoding="utf-8", newline="\n")
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from error
        if verbosity:
            self.stdout.write(f"Wrote {deals * len(LEVELS):,} deals to {output}.")


def choose_seeds(deals: int, quiet: bool) -> dict[int, list[str]]:
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), disable=quiet) as progress:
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
