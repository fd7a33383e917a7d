import os
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from canfield_site import environment as env
from canfield_site.server import startup, worker


class Command(BaseCommand):
    help = "Migrate the database, then serve the game with Daphne."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=settings.LISTEN_HOST, help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, help="0 takes any free port (default: PORT, or else 8000)")
        parser.add_argument("--workers", type=int, default=1, help="processes; several need REDIS_URL")

    def handle(self, *args: Any, host: str, port: int | None, workers: int, **options: Any) -> None:
        port = env.integer("PORT", 8000, least=0, most=65535) if port is None else port
        if not 0 <= port <= 65535:
            raise CommandError("--port must be from 0 to 65535.")
        if not host.strip():
            raise CommandError("--host is empty. Give 127.0.0.1, or 0.0.0.0 to let other devices in.")
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1 and sys.platform == "win32":
            raise CommandError("Several workers cannot share a port on Windows. Run one worker.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "Several workers need Redis to pass moves to each other's websockets. "
                "Set REDIS_URL, or run one worker."
            )
        settings.LISTEN_HOST = os.environ["CANFIELD_HOST"] = host
        with startup.listen(host, port) as listener:
            startup.migrate()
            self.stdout.write("\n".join(startup.addresses(host, listener.getsockname()[1])))
            self.stdout.flush()
            if workers == 1:
                worker.serve(listener)
            else:
                from canfield_site.server.supervisor import Supervisor

                Supervisor(listener, workers).run()
