"""Find the catalogue's puzzles again. One seed always gives the same file, with any number of processes."""

import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import chain, count
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.core.solving.jobs import warm_up
from games.fair.themes import Theme
from games.features.puzzles.catalogue import CATALOGUE, Entry, text_of
from games.features.puzzles.finding import burying_puzzle, puzzle_in_game
from games.management.catalogues import add_output_argument, progress_bars, require_writable, write

# Some themes are much rarer than others.
SHARES = {Theme.STOCK: 12, Theme.HOLDING: 8, Theme.TWINS: 7, Theme.RESERVE: 4, Theme.GAP: 1}
# A table on which a card can be buried is nearly always lost already. The build takes those that turn up,
# and then adds some on made-up tables.
TOO_RARE_FOR_A_SHARE = Theme.BURYING
FOUND_FOR_EACH_MADE_UP = 20
PUZZLES = 1000
GAMES_A_ROUND = 200  # a round looks only for the themes that are not yet full


class Command(BaseCommand):
    help = "Rebuild the catalogue of puzzles, from simulated games."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--puzzles", type=int, default=PUZZLES, help="how many to find in games (default: %(default)s)"
        )
        parser.add_argument("--seed", default="puzzles", help="of the simulated games (default: %(default)s)")
        parser.add_argument(
            "--processes", type=int, default=os.cpu_count(), help="default: one for each core"
        )
        add_output_argument(parser, CATALOGUE)

    def handle(
        self, *args: Any, puzzles: int, processes: int, output: Path, verbosity: int, **given: Any
    ) -> None:
        if min(puzzles, processes) < 1:
            raise CommandError("--puzzles and --processes must be at least 1.")
        require_writable(output)
        themes = [theme for theme, share in SHARES.items() for _ in range(share)]
        wanted, found = Counter(themes[n % len(themes)] for n in range(puzzles)), []
        made_up = puzzles // FOUND_FOR_EACH_MADE_UP
        warm_up()
        with (
            ProcessPoolExecutor(processes, get_context("spawn")) as workers,
            progress_bars(verbosity) as progress,
        ):
            bar = progress.add_task("Puzzles", total=puzzles + made_up)
            burying = workers.map(partial(burying_puzzle, given["seed"]), range(made_up))
            for entry in chain(_find(workers, given["seed"], wanted), burying):
                found.append(entry)
                progress.advance(bar)
        write(output, text_of(found))
        if verbosity:
            self.stdout.write(f"Wrote {len(found):,} puzzles to {output}.")


def _find(workers: Executor, seed: str, wanted: Counter[Theme]) -> Iterator[Entry]:
    for first in count(step=GAMES_A_ROUND):
        if not (themes := set(+wanted)):
            return
        search = partial(puzzle_in_game, seed, themes={*themes, TOO_RARE_FOR_A_SHARE})
        for entry in filter(None, workers.map(search, range(first, first + GAMES_A_ROUND))):
            theme = wanted.most_common()[0][0] if entry.theme == TOO_RARE_FOR_A_SHARE else entry.theme
            if wanted[theme]:
                wanted[theme] -= 1
                yield entry
