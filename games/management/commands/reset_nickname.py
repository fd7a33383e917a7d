from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.core.players.models import NameKind, NameReset, Player
from games.core.players.names import name_key, without_number
from games.core.players.services import called
from games.features.moderation import actions
from games.features.operations.releases import require_current


class Command(BaseCommand):
    help = "Give a generated nickname to the player who has this one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the nickname as the leaderboard shows it, or one that was reset")
        which = parser.add_mutually_exclusive_group()
        which.add_argument("--id", type=int, help="which player, if several have the name")
        which.add_argument("--all", action="store_true", help="every player who has the name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        require_current()
        name, wanted = name.encode(errors="replace").decode(), options["id"]
        keys = {name_key(name), name_key(without_number(name)[0])}
        resets = NameReset.objects.filter(kind=NameKind.NICKNAME, old_key__in=keys)
        former = list(Player.objects.filter(deleting=False, pk__in=resets.values("player")).order_by("pk"))
        players = called(name)
        if wanted is not None:
            players = [each for each in {*players, *former} if each.pk == wanted]
        elif former and not players:
            raise CommandError(
                "No player has that nickname now, because it was reset. "
                f"To reset the present one too, add one of:{_choices(former)}"
            )
        if not players:
            raise CommandError("No player has that nickname" + (" and id." if wanted else "."))
        if len(players) > 1 and not options["all"]:
            raise CommandError(
                f"{len(players)} players have that nickname. Add --all, or one of:{_choices(players)}"
            )
        for player in players:
            actions.reset_name(player.pk, player.name)
            player.refresh_from_db()
            self.stdout.write(f"Renamed a player to {player.name}.")


def _choices(players: list[Player]) -> str:
    return "".join(
        f"\n  --id {each.pk}  {actions.label(each)}, since {each.created_at:%Y-%m-%d}" for each in players
    )
