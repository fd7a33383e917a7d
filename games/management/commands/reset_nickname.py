from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.moderation import actions
from games.operations.releases import require_current
from games.players.services import called


class Command(BaseCommand):
    help = "Give a generated nickname to the player who has this one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the nickname as the leaderboard shows it")
        which = parser.add_mutually_exclusive_group()
        which.add_argument("--id", type=int, help="which player, if several have the name")
        which.add_argument("--all", action="store_true", help="every player who has the name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        require_current()
        players = [
            each
            for each in called(name.encode(errors="replace").decode())
            if options["id"] in (None, each.pk)
        ]
        if not players:
            raise CommandError("No player has that nickname" + (" and id." if options["id"] else "."))
        if len(players) > 1 and not options["all"]:
            rows = (
                f"  --id {each.pk}  {actions.label(each)}, since {each.created_at:%Y-%m-%d}"
                for each in players
            )
            raise CommandError(
                "\n".join((f"{len(players)} players have that nickname. Add --all, or one of:", *rows))
            )
        for player in players:
            self.stdout.write(f"Renamed a player to {actions.reset_nickname(player)}.")
