"""Hosts that CI cannot be: Windows, Macs, a 32-bit Python, containers, and a Redis with its own certificate."""

import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import ifaddr
import pytest

from canfield_site.secret import load_or_create_secret
from canfield_site.server import startup
from tests.api import RemotePlayer, receive
from tests.server import ROOT, Server
from tests.services import Redis, free_port, listening, self_signed, wait_until


def test_it_serves_hints_and_stops_without_what_windows_lacks(tmp_path):
    server = Server(tmp_path, PYTHONPATH=str(ROOT / "tests/windows"))
    assert "AttributeError" in server.command("shell", "-c", "import os; os.nice(0)").stderr
    try:
        player = RemotePlayer(server.start(migrated=False).wait_for_solver())
        with player.socket(f"/ws/games/{player.start(seed='c1')['id']}") as socket:
            receive(socket)
            server.stop(signal.SIGINT)
    finally:
        server.stop()
    assert (server.process.returncode, "Traceback" in server.log()) == (0, False)


def test_processes_that_start_together_share_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(load_or_create_secret, [tmp_path / "key"] * 8))) == 1
    assert (tmp_path / "key").stat().st_mode & 0o777 == 0o600


def test_a_32_bit_python_is_told_so_by_the_setup_script_and_by_the_build(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.maxsize = 2**31 - 1")
    env = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHON": sys.executable}
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}"]
    for command in (["bash", "-c", "source scripts/setup.sh; find_python"], build):
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
        assert (done.returncode, "32-bit" in done.stderr) == (1, True)


def test_compose_passes_on_every_setting_that_the_container_does_not_fix():
    read = set(re.findall(r'"(CANFIELD_\w+|SECRET_KEY)"', (ROOT / "canfield_site/settings.py").read_text()))
    passed = set(re.findall(r"^ +(\w+): \$\{\1:-", (ROOT / "compose.yaml").read_text(), re.MULTILINE))
    fixed = {"CANFIELD_DATA_DIR", "CANFIELD_CACHE_DIR", "CANFIELD_HOST"}
    only_for_sqlite = {"CANFIELD_SQLITE_SYNC", "CANFIELD_BACKUPS"}
    assert passed == read - fixed - only_for_sqlite


def test_phones_are_sent_to_the_real_adapter_and_the_others_are_listed(monkeypatch):
    def printed(**adapters):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        return re.findall(r"http://([\d.]+)", " ".join(list(startup.addresses("0.0.0.0", 8000))[1:]))

    virtual = {"virbr0": "192.168.122.1", "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1"}
    assert printed(lo="127.0.0.1", **virtual, eth0="172.20.0.5", wlan0="10.0.0.23") == [
        "10.0.0.23",
        "172.20.0.5",
    ]
    assert printed(tailscale0="100.64.0.7") == ["100.64.0.7"]


def test_the_containers_command_reads_port_and_is_healthy_without_redis(tmp_path):
    dockerfile = (ROOT / "Dockerfile").read_text()
    check = [sys.executable, *json.loads(re.search(r"HEALTHCHECK .* CMD (.+)", dockerfile)[1])[1:]]
    server = Server(tmp_path, REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    env = server.env | {"PORT": str(server.port)}
    assert subprocess.run(check, cwd=ROOT, env=env, capture_output=True).returncode == 1
    server.process = subprocess.Popen([sys.executable, "manage.py", "serve"], cwd=ROOT, env=env)
    try:
        wait_until(lambda: listening(server.port), 90)
        assert httpx.get(f"{server.url}/healthz", timeout=90, trust_env=False).status_code == 503
        assert subprocess.run(check, cwd=ROOT, env=env).returncode == 0
    finally:
        server.stop()


class TlsRedis(Redis):
    def command(self):
        self.certificate = self_signed(self.folder)
        files = [
            "--tls-cert-file",
            str(self.certificate),
            "--tls-key-file",
            "key.pem",
            "--tls-auth-clients",
            "no",
        ]
        return [
            *super().command(),
            "--port",
            "0",
            "--tls-port",
            str(self.port),
            "--requirepass",
            "sesame",
            *files,
        ]


@pytest.fixture(scope="module")
def tls_redis():
    with TlsRedis() as redis:
        yield redis


@pytest.mark.parametrize("option", ["ssl_ca_certs={certificate}", "ssl_cert_reqs=none"])
def test_the_documented_options_reach_a_redis_with_its_own_certificate(tls_redis, tmp_path, option):
    url = f"rediss://:sesame@127.0.0.1:{tls_redis.port}/0?{option.format(certificate=tls_redis.certificate)}"
    with Server(tmp_path, REDIS_URL=url, CANFIELD_RATE_LIMITS="on") as server:
        RemotePlayer(server).start(seed="hello")
    assert "Redis is unavailable" not in server.log()


def test_an_untrusted_certificate_is_logged_as_the_cause(tls_redis, tmp_path):
    server = Server(tmp_path, REDIS_URL=f"rediss://:sesame@127.0.0.1:{tls_redis.port}/0")
    server.health_path = "/healthz?only=database"
    with server:
        assert RemotePlayer(server).client.get("/healthz").status_code == 503
        wait_until(lambda: "Redis is unavailable" in server.log())
    assert "certificate verify failed" in server.log()
    assert "sesame" not in server.log()
