"""The steps before serving: binding the port and migrating the database."""

import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from games.web.api.addresses import EVERY_INTERFACE, network_addresses
from games.web.db.file_lock import file_lock

BACKLOG = 2048
MIGRATION_LOCK = int.from_bytes(b"canfield")
ADVICE = {
    errno.EADDRINUSE: "Another program is using that port. Stop it, or choose another with --port.",
    errno.EACCES: "That port needs privileges. Choose one above 1023 with --port.",
}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except OSError as error:
        advice = ADVICE.get(
            error.errno or 0,
            "Give --host or CANFIELD_HOST an address of this machine, or 0.0.0.0 for them all.",
        )
        raise CommandError(f"Canfield cannot listen on {host}, port {port}. {advice}") from None


def addresses(host: str, port: int) -> Iterator[str]:
    """Yield the lines that tell the operator where the server can be reached."""
    here = "127.0.0.1" if host in EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    yield f"Canfield is at http://{here}:{port}/"
    if settings.PUBLIC_URL:
        yield f"Players reach it at {settings.PUBLIC_URL}/"
    elif host in EVERY_INTERFACE and (found := network_addresses()):
        first, *others = (f"http://{address}:{port}/" for address in found)
        yield f"Phones on this network can open {first}"
        if others:
            yield f"If that fails, try {' or '.join(others)} and set CANFIELD_PUBLIC_URL to the one that works."
    if settings.PRIVATE:  # the link itself must stay out of the log
        yield "The site is private. `canfield invitation` prints the link that new players need."


def migrate() -> None:
    """Migrate under a lock, so that only the first of several servers that start together does the work."""
    lock = file_lock("migration-lock") if connection.vendor == "sqlite" else _postgres_lock()
    with connection.wrap_database_errors, lock:
        call_command("migrate", verbosity=0, skip_checks=True)
    connection.close()


@contextmanager
def _postgres_lock() -> Iterator[None]:
    import psycopg

    # Connect directly, because the pool would report every connection error as a timeout.
    with psycopg.connect(**connection.get_connection_params()) as lock:
        lock.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield
