from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.core.players import invitation
from games.features.moderation.actions import replace_invitation
from games.features.moderation.log import command_line
from games.features.operations.releases import require_current
from games.management.links import site_url


class Command(BaseCommand):
    help = "Print the invitation link of a private site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--new", action="store_true", help="replace the link first; all players stay")

    def handle(self, *args: Any, new: bool, **options: Any) -> None:
        if not settings.PRIVATE:
            raise CommandError("This site is open to everyone. To make it private, set CANFIELD_PRIVATE=on.")
        require_current()
        if new:
            replace_invitation(command_line())
        self.stdout.write(invitation.link(site_url(self)))
