from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand

from games.play import chores


class Command(BaseCommand):
    help = "Migrate the database, then serve the game with Daphne."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=settings.LISTEN_HOST)
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        from daphne.server import Server, twisted_loop

        from canfield_site.asgi import application
        from games.broadcast import push

        settings.LISTEN_HOST = host
        call_command("migrate", verbosity=0)
        push.use_loop(twisted_loop)
        chores.start()
        print(f"Canfield is at http://{host}:{port}/", flush=True)
        Server(application, endpoints=[f"tcp:port={port}:interface={host}"]).run()
