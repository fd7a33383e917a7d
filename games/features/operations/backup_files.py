"""Reads and checks the file that is given to `canfield restore`."""

import gzip
import shutil
import sqlite3
import sys
import zlib
from contextlib import closing, nullcontext
from pathlib import Path

from django.core.management import CommandError

from games.features.operations import releases

STANDARD_INPUT = Path("-")
GZIP, SQLITE = b"\x1f\x8b", b"SQLite format 3\0"
OTHER_ARCHIVES = {b"PK": "zip", b"BZh": "bzip2", b"\xfd7zXZ": "xz", b"\x28\xb5\x2f\xfd": "zstd"}
WAL_BYTE = 18  # of SQLite's header. It is 2 in a server's own database, and 1 in a backup.
COPY_ADVICE = (
    "is a copy of a server's own database, not a backup. If that server was running, the newest games were in "
    "its -wal file, and are missing here. `canfield backup` makes a whole copy."
)


def name_of(source: Path) -> str:
    return "The input" if source == STANDARD_INPUT else str(source)


def unpack(source: Path, target: Path) -> None:
    """Copy a backup, which may be gzipped."""
    try:
        if Path(f"{source}-wal").exists():
            raise CommandError(f"{source} is a database in use. Make a backup of it, and restore that.")
        with (
            nullcontext(sys.stdin.buffer) if source == STANDARD_INPUT else source.open("rb") as given,
            target.open("wb") as copy,
        ):
            shutil.copyfileobj(given, copy)
        if _header(target).startswith(GZIP):
            with gzip.open(target.rename(target.with_suffix(".gz"))) as packed, target.open("wb") as copy:
                shutil.copyfileobj(packed, copy)
    except FileNotFoundError:
        raise CommandError(f"There is no file {source}.") from None
    except PermissionError:
        raise CommandError(
            f"This user may not read {source}. Send it as input instead: canfield restore - < FILE"
        ) from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise CommandError(f"{name_of(source)} is gzipped, but is cut short or damaged.") from None
    except OSError as error:
        raise CommandError(f"{name_of(source)} cannot be copied: {error.strerror}.") from None


def check(copy: Path, name: str) -> str | None:
    """Refuse what cannot be restored. Return a warning if games may be missing."""
    header = _header(copy)
    for start, kind in OTHER_ARCHIVES.items():
        if header.startswith(start):
            raise CommandError(f"{name} is packed with {kind}. Unpack it first.")
    is_servers_own = header.startswith(SQLITE) and header[WAL_BYTE : WAL_BYTE + 1] == b"\2"
    try:
        with closing(sqlite3.connect(f"{copy.resolve().as_uri()}?immutable=1", uri=True)) as backup:
            applied = set(backup.execute("SELECT app, name FROM django_migrations WHERE app = 'games'"))
            intact = backup.execute("PRAGMA quick_check").fetchone() == ("ok",)
            has_players = bool(backup.execute("SELECT 1 FROM games_player").fetchone())
    except sqlite3.Error:
        applied, intact, has_players = set(), False, False
    if is_servers_own and not (intact and has_players):
        raise CommandError(f"Nothing was restored. {name} {COPY_ADVICE}")
    if not (applied and intact):
        raise CommandError(f"{name} is not a Canfield backup, or is damaged.")
    if releases.is_later(applied):
        raise CommandError(f"{name} was made by a newer release of Canfield. Upgrade first.")
    return f"{name} {COPY_ADVICE}" if is_servers_own else None


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)
