from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from games.features.operations.backups import back_up


class Command(BaseCommand):
    help = "Write all games and players to one file. Safe while the server is running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that does not exist yet")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        back_up(file)
        self.stdout.write(f"Backed up to {file}.")
