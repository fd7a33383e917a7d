from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from games.core.players.models import Player
from games.core.store.models import Game
from games.features.operations.backups import restore


class Command(BaseCommand):
    help = "Load a backup into an empty data folder, or into the empty database named by DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            help="a backup, gzipped or not; - is standard input",
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if warning := restore(file):
            self.stderr.write(f"Warning: {warning}")
        self.stdout.write(f"Restored. Players: {Player.objects.count()}. Games: {Game.objects.count()}.")
