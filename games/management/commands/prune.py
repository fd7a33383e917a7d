from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.features.operations.pruning import prunable, remove
from games.features.operations.releases import require_current

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Remove abandoned empty games, unused or deserted races, and expired sessions. Progress is never removed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=30, help="days without use (default 30)")
        parser.add_argument("--dry-run", action="store_true", help="count, and remove nothing")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        # A leaderboard is open for 50 hours. Pruning a ranked attempt in that time would allow a second one.
        if not 3 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 3 to {MOST_DAYS}.")
        require_current()
        for name, rows in prunable(days).items():
            self.stdout.write(
                f"Would remove {name}: {rows.count()}" if dry_run else f"Removed {name}: {remove(rows)}"
            )
