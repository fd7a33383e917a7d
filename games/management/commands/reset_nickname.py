from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.errors import Invalid
from games.play import accounts
from games.players.models import Player
from games.players.names import clean_name, nickname


class Command(BaseCommand):
    help = "Give a generated nickname to every player who has this one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the nickname as the leaderboard shows it")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        try:
            name = clean_name(name)
        except Invalid as error:
            raise CommandError(str(error.message)) from None
        player_ids = list(Player.objects.filter(name__iexact=name).values_list("pk", flat=True))
        if not player_ids:
            raise CommandError("No player has that nickname.")
        for player_id in player_ids:
            new_name = nickname()
            accounts.change(player_id, new_name)
            self.stdout.write(f"Renamed a player to {new_name}.")
