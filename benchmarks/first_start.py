"""How much CPU time a very first start needs before each thing works. `python -m benchmarks.first_start`.

It counts the server and all its child processes, from an empty data folder and cache.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime

import httpx
import psutil

from benchmarks.load_servers import ROOT
from benchmarks.load_tables import heading, row
from tests.services import free_port, wait_until

GAP_SECONDS = 0.5
LONGEST_SECONDS = 1800


def cpu_seconds(server: psutil.Process) -> float:
    """A child that has ended is counted in its parent's times."""
    seconds = sum(server.cpu_times()[:4])
    for child in server.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:4])
    return float(seconds)


def measure(client: httpx.Client, server: psutil.Process) -> dict[str, float]:
    def answers() -> bool:
        with suppress(httpx.TransportError):
            return client.get("/me").is_success
        return False

    def game(**options: object) -> str:
        return f"/games/{client.post('/games', json=options).raise_for_status().json()['id']}"

    wait_until(answers, 120)
    times = {"The server answers": cpu_seconds(server)}
    waiting = {
        "A hint in a new game": (f"{game(draw=3)}/hint", {}),
        "The daily deal": ("/games", {"daily": datetime.now(UTC).date().isoformat()}),
        "A hint on `c1`, which greedy play loses": (f"{game(seed='c1', draw=3)}/hint", {}),
        "A hint on `c0`, which is lost": (f"{game(seed='c0', draw=3)}/hint", {}),
        "Advice": (f"{game(seed='c1', draw=3)}/advice", {}),
        "Everything": (f"{game(seed='c1', rules='relaxed')}/advice", {}),
    }
    deadline = time.monotonic() + LONGEST_SECONDS
    while waiting:
        assert time.monotonic() < deadline, list(waiting)
        label, (path, body) = next(iter(waiting.items()))
        if (reply := client.post(path, json=body)).status_code == 503:
            time.sleep(GAP_SECONDS)
            continue
        reply.raise_for_status()
        times[label] = cpu_seconds(server)
        del waiting[label]
    return times


def main() -> None:
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="canfield-first-") as folder:
        env = os.environ | {"DATABASE_URL": "", "REDIS_URL": "", "CANFIELD_RATE_LIMITS": "off"}
        env |= {"CANFIELD_DATA_DIR": folder, "CANFIELD_CACHE_DIR": f"{folder}/cache"}
        command = [sys.executable, "manage.py", "serve", "--host", "127.0.0.1", "--port", str(port)]
        server = psutil.Popen(
            command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        try:
            with httpx.Client(
                base_url=f"http://127.0.0.1:{port}/api/v1", trust_env=False, timeout=60
            ) as client:
                times = measure(client, server)
        finally:
            server.terminate()
            server.wait(30)
    heading("What works", "After this much CPU time", "To everything")
    for label, seconds in times.items():
        row(label, f"{seconds:.1f} s", f"{seconds / times['Everything']:.2f}×")


if __name__ == "__main__":
    main()
