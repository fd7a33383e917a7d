from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.core.players.models import Player
from games.core.players.rescues import HOURS
from games.core.players.services import called
from games.features.moderation import actions
from games.features.moderation.finding import activity, players_like
from games.features.moderation.log import command_line
from games.features.operations.releases import require_current
from games.management.links import site_url

MOST_LISTED = 40


class Command(BaseCommand):
    help = "Make a one-use link for a player who has lost their cookie. It is logged, and the player is told."

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group()
        which.add_argument("name", nargs="?", help="the nickname; part of one, or none, lists players")
        which.add_argument("--id", type=int, help="the player's id, from that list")

    def handle(self, *args: Any, name: str | None, **options: Any) -> None:
        require_current()
        player = _by_name(name or "") if options["id"] is None else _by_id(options["id"])
        link = actions.rescue(command_line(), player, site_url(self))
        self.stdout.write(f"For {_describe(player)}.\nThis link works once, for {HOURS} hours:\n{link}")


def _by_id(wanted: int) -> Player:
    if not (player := Player.objects.filter(pk=wanted, deleting=False).first()):
        raise CommandError("No player has that id.")
    return player


def _by_name(name: str) -> Player:
    """Only a whole nickname that nobody shares is enough, since the link gives away all of a player's data."""
    name = name.encode(errors="replace").decode()
    if len(exact := called(name)) == 1:
        return exact[0]
    alike = Player.objects.filter(players_like(name), deleting=False).order_by("-pk")
    if not (players := list(alike[:MOST_LISTED])):
        raise CommandError("No player has a nickname like that.")
    more = f"\n  and {alike.count() - MOST_LISTED} earlier ones" if alike[MOST_LISTED:].exists() else ""
    choices = "".join(f"\n  --id {each.pk}  {_describe(each)}" for each in players)
    raise CommandError(f"No link was made. In place of a name, give one of:{choices}{more}")


def _describe(player: Player) -> str:
    return f"{actions.label(player)}, since {player.created_at:%Y-%m-%d}, {activity(player)}"
