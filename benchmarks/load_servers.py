"""The servers that the load benchmark starts, all on loopback."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

from tests.services import free_port, wait_until

ROOT = Path(__file__).parent.parent
SETTLE_SECONDS = 0.5
RATE_LIMITS = {"CANFIELD_RATE_LIMITS": "on", "CANFIELD_TRUSTED_PROXIES": "127.0.0.1"}


class Running(NamedTuple):
    port: int
    process: psutil.Process

    def processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> float:
        """Of the first process alone."""
        return float(sum(self.process.cpu_times()[:2]))

    def children_cpu_seconds(self) -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in self.processes()[1:]))

    def is_quiet(self) -> bool:
        """True once the solver has warmed up and prepared its winnable deals."""
        before = self.children_cpu_seconds()
        self.process.cpu_percent(SETTLE_SECONDS)
        return self.children_cpu_seconds() - before < 0.02


@contextmanager
def _running(arguments: list[str], port: int, path: str, **env: str) -> Iterator[Running]:
    def answers() -> bool:
        assert process.poll() is None, log_path.read_text()
        try:
            return httpx.get(f"http://127.0.0.1:{port}{path}", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with tempfile.TemporaryDirectory(prefix="canfield-load-") as folder:
        log_path = Path(folder, "log")
        env = {
            "CANFIELD_CACHE_DIR": str(ROOT / ".numba_cache"),
            **os.environ,
            "DATABASE_URL": "",
            "REDIS_URL": "",
            "CANFIELD_RATE_LIMITS": "off",
            "CANFIELD_DATA_DIR": folder,
            "CANFIELD_BACKUPS": "0",
            **env,
        }
        with log_path.open("w") as log:
            process = subprocess.Popen(
                [sys.executable, *arguments], cwd=ROOT, env=env, stdout=log, stderr=log
            )
        try:
            wait_until(answers, 60)
            running = Running(port, psutil.Process(process.pid))
            wait_until(running.is_quiet, 180)
            yield running
        finally:
            process.terminate()
            process.wait(30)


@contextmanager
def canfield(workers: int = 1, without: str = "", /, **env: str) -> Iterator[Running]:
    """As shipped, access log included, but without rate limits. `without` names a part of `load_variants`."""
    port = free_port()
    program = ["-m", "benchmarks.load_variants", without] if without else ["manage.py"]
    arguments = [*program, "serve", "--host", "127.0.0.1", "--port", str(port), "--workers", str(workers)]
    with _running(arguments, port, "/healthz", **env) as running:
        yield running


@contextmanager
def baseline(name: str) -> Iterator[Running]:
    """With no access log."""
    port = free_port()
    arguments = [
        "-m",
        "daphne",
        "-v0",
        "-b",
        "127.0.0.1",
        "-p",
        str(port),
        f"benchmarks.load_baselines:{name}",
    ]
    with _running(arguments, port, "/api/v1/empty") as running:
        yield running
