"""A real `canfield serve` on loopback."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import httpx

from tests.services import database_url_for, free_port, wait_until

ROOT = Path(__file__).parent.parent
INHERITED_SETTINGS = ("DJANGO_SETTINGS_MODULE", "DJANGO_ALLOW_ASYNC_UNSAFE", "DATABASE_URL", "REDIS_URL")
DATABASE = "canfield.sqlite3"


@cache
def migrated_database():
    """Migrating takes half of a server's first start, so each test process does it once."""
    folder = Path(tempfile.mkdtemp(prefix="canfield-migrated-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    done = Server(folder, DATABASE_URL="").command("migrate", "--skip-checks")
    assert done.returncode == 0, done.stderr
    assert not (folder / f"{DATABASE}-wal").exists()  # so the one file holds everything
    return folder / DATABASE


def program(now):
    return [sys.executable, *(["-m", "tests.clocked", now.isoformat()] if now else ["manage.py"])]


class Server:
    """Keyword arguments are environment variables. A restart keeps the port and the data."""

    health_path = "/healthz"

    def __init__(self, data_dir, *flags, root=ROOT, **env):
        self.root = root
        self.data_dir, self.flags, self.port = Path(data_dir), flags, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {
            "CANFIELD_CACHE_DIR": str(ROOT / ".numba_cache"),
            **{name: value for name, value in os.environ.items() if name not in INHERITED_SETTINGS},
            "CANFIELD_DATA_DIR": str(data_dir),
            "CANFIELD_RATE_LIMITS": "off",
            "CANFIELD_BACKUPS": "0",
            **env,
        }
        if "DATABASE_URL" not in env:  # an empty one asks for SQLite
            self.env["DATABASE_URL"] = database_url_for(data_dir)
        self.log_path = self.data_dir / "server.log"
        self.process = None

    def start(self, now=None, migrated=True):
        """With `now`, an aware datetime, the server's clock starts there.

        A new SQLite database is a copy of a migrated one. Without `migrated`, the server makes its own.
        """
        self.data_dir.mkdir(parents=True, exist_ok=True)
        if migrated and not self.env["DATABASE_URL"] and not (self.data_dir / DATABASE).exists():
            shutil.copy(migrated_database(), self.data_dir)
        with self.log_path.open("a") as log:
            command = [*program(now), "serve", "--port", str(self.port), *self.flags]
            self.process = subprocess.Popen(command, cwd=self.root, env=self.env, stdout=log, stderr=log)
        wait_until(self._answers, 90)
        return self

    def command(self, *arguments, now=None, **options):
        """Run a management command to its end, with this server's settings."""
        command = [*program(now), *arguments]
        return subprocess.run(
            command, cwd=self.root, env=self.env, capture_output=True, text=True, timeout=120, **options
        )

    def _answers(self):
        assert self.process.poll() is None, self.log()
        try:
            return httpx.get(self.url + self.health_path, verify=False, trust_env=False).status_code == 200
        except httpx.TransportError:
            return False

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            try:
                self.process.wait(30)
            finally:
                self.process.kill()

    def restart(self, now=None):
        self.stop()
        return self.start(now)

    def wait_for_solver(self):
        from tests.api import RemotePlayer

        player = RemotePlayer(self)
        game = player.start(seed="c1", draw=3, rules="relaxed")  # its advice is the last thing to be compiled
        wait_until(lambda: player.post(f"/games/{game['id']}/advice").status_code == 200, 180)
        return self

    def log(self):
        return self.log_path.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
