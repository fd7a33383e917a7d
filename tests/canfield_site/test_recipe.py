"""The files in `deploy/`, changed only in the names, ports and paths that a test cannot have."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from games.web.limits.rates import REPORTS
from tests.api import COOKIE, RemotePlayer, ok, receive
from tests.server import ROOT, Server
from tests.services import Service, free_port, program, wait_until

PROGRAM = "/opt/canfield/bin/canfield"


def shipped(name, changes):
    text = (ROOT / "deploy" / name).read_text()
    assert [old for old in changes if old not in text] == []
    return re.sub("|".join(map(re.escape, changes)), lambda found: str(changes[found[0]]), text)


class Caddy(Service):
    """On loopback, with certificates from an authority of its own that only these tests trust."""

    def __init__(self):
        super().__init__()
        self.http_port, self.upstream = free_port(), None
        self.url = f"https://localhost:{self.port}"
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"

    def command(self):
        options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
        options += [f"http_port {self.http_port}", f"https_port {self.port}"]
        changes = {
            "admin off": "\n\t".join(options),
            "canfield.example.org": "localhost",
            ":8000": f":{self.upstream}",
        }
        (self.folder / "Caddyfile").write_text(shipped("Caddyfile", changes))
        places = [f"{name}={self.folder}" for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")]
        return ["env", *places, program("caddy", "caddy"), "run", "--config", "Caddyfile"]

    def answers(self):
        try:
            return self.authority.exists() and bool(self.client().get("/healthz"))
        except (httpx.TransportError, ssl.SSLError):
            return False

    def trust(self):
        return ssl.create_default_context(cafile=self.authority)

    def client(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust(), local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=60, trust_env=False)


class SecurePlayer(RemotePlayer):
    def __init__(self, caddy, address="127.0.0.1"):
        self.server, self.client, self._cookie = caddy, caddy.client(address), None

    def socket(self, path):
        caddy, headers = self.server, {"Cookie": f"{COOKIE}={self.cookie}"}
        url = caddy.url.replace("https", "wss") + path
        # TLS 1.3 sends tickets after the handshake. This client reads them in one thread while another writes.
        tls = caddy.trust()
        tls.maximum_version = ssl.TLSVersion.TLSv1_2
        return connect(url, ssl=tls, origin=caddy.url, additional_headers=headers, proxy=None)


@pytest.fixture(scope="module")
def caddy(tmp_path_factory):
    """Canfield runs behind it with the shipped settings."""
    caddy, data = Caddy(), tmp_path_factory.mktemp("recipe")
    text = shipped("canfield.env", {"https://canfield.example.org": caddy.url, "/var/lib/canfield": data})
    settings = dict(re.findall(r"(?m)^(\w+)=(.*)", text))
    with Server(data, CANFIELD_RATE_LIMITS="on", CANFIELD_LOG_ADDRESSES="whole", **settings) as server:
        caddy.site, caddy.upstream = server, server.port
        caddy.invitation = server.command("invitation").stdout.strip()
        with caddy:
            yield caddy


def invited(caddy, address="127.0.0.1"):
    player = SecurePlayer(caddy, address)
    player.welcome = player.post("/invitation", token=caddy.invitation.partition("#")[2])
    ok(player.welcome)
    return player


def test_a_race_is_played_over_https(caddy):
    ann, bob = invited(caddy), invited(caddy)
    path = f"/races/{ok(ann.post('/races'))['id']}"
    ok(bob.post(f"{path}/join"))
    with ExitStack() as stack:
        sockets = [stack.enter_context(player.socket(f"/ws{path}")) for player in (ann, bob)]
        ok(ann.post(f"{path}/start"))
        for player, socket in zip((ann, bob), sockets, strict=True):
            race = receive(socket, lambda push: push["race"]["status"] == "running")["race"]
            game = player.read({"id": race["game"]})
            with player.socket(f"/ws/games/{game['id']}") as table:
                receive(table)
                moved = player.play(game, "s")
                assert receive(table)["game"]["version"] == moved["version"] == 1
            player.resign(moved)
        for socket in sockets:
            race = receive(socket, lambda push: push["race"]["status"] == "finished")["race"]
            assert race["url"] == caddy.url + path


def test_cookies_and_links_are_for_https_alone(caddy):
    ann = invited(caddy)
    assert {"Secure", "HttpOnly"} <= set(ann.welcome.headers["Set-Cookie"].split("; "))
    assert "max-age" in ann.welcome.headers["Strict-Transport-Security"]
    assert ann.link("player")["url"].startswith(f"{caddy.url}/link#")
    assert caddy.invitation.startswith(f"{caddy.url}/invitation#")
    plain = httpx.get(
        f"http://127.0.0.1:{caddy.http_port}/help", headers={"Host": "localhost"}, trust_env=False
    )
    assert re.fullmatch(r"https://localhost(:\d+)?/help", plain.headers["Location"])
    assert caddy.client().get("/help").status_code == 403  # the shipped site is private


def test_limits_count_the_callers_own_address_whatever_its_headers_say(caddy):
    def report(player, number):
        claimed = f"203.0.113.{number}"
        headers = {"X-Forwarded-For": claimed, "X-Real-IP": claimed, "Forwarded": f"for={claimed}"}
        return player.send("POST", "/reports", json.dumps({"name": "Nobody"}), **headers).status_code

    ann, bob = invited(caddy, "127.0.0.2"), invited(caddy, "127.0.0.3")
    assert [report(ann, number) for number in range(REPORTS.per_minute + 1)] == [404] * REPORTS.per_minute + [
        429
    ]
    assert report(bob, 1) == 404
    wait_until(lambda: caddy.site.log().count('"client": "127.0.0.3"') == 2)
    assert "203.0.113" not in caddy.site.log()


def test_caddy_listens_only_on_its_two_loopback_ports(caddy):
    sockets = psutil.Process(caddy.process.pid).net_connections()
    assert {tuple(each.laddr) for each in sockets if not each.raddr} == {
        ("127.0.0.1", caddy.port),
        ("127.0.0.1", caddy.http_port),
    }


def test_the_invitation_is_in_no_log_even_if_a_chat_app_mangles_it(caddy):
    token = caddy.invitation.partition("#")[2]
    assert caddy.client().get(f"/invitation%23{token}").headers["Location"] == f"/invitation#{token}"
    invited(caddy, "127.0.0.4")
    wait_until(lambda: "127.0.0.4" in caddy.site.log())
    assert token not in caddy.site.log()
    alone = Caddy()
    alone.upstream = free_port()
    with alone:
        log = alone.folder / "log"
        before = wait_until(lambda: log.read_text().count('"status":502'))
        assert alone.client().get(f"/invitation%23{token}").status_code == 502
        wait_until(lambda: log.read_text().count('"status":502') > before)
        assert token not in log.read_text()


def analyze(folder, *arguments, changes=None):
    """What systemd says against the unit."""
    unit = folder / "canfield.service"
    unit.write_text(shipped(unit.name, {PROGRAM: sys.executable, **(changes or {})}))
    command = [program("systemd-analyze", "systemd"), *arguments, unit]
    done = subprocess.run(command, capture_output=True, text=True)
    # It exits with 0 for a line that it ignores, and may also complain of the system's own units.
    ignored = [line for line in done.stderr.splitlines() if unit.name in line]
    return done.stdout + done.stderr if done.returncode else "\n".join(ignored)


def test_systemd_accepts_every_line_of_the_unit(tmp_path):
    assert analyze(tmp_path, "verify") == ""
    assert "ProtectHouse" in analyze(tmp_path, "verify", changes={"ProtectHome": "ProtectHouse"})
    assert "sometimes" in analyze(tmp_path, "verify", changes={"=always": "=sometimes"})
    assert "not executable" in analyze(tmp_path, "verify", changes={PROGRAM: "/missing"})


def test_systemd_rates_the_unit_as_hardened(tmp_path):
    check = ("security", "--offline=true", "--threshold=20")
    assert analyze(tmp_path, *check) == ""
    assert "exposure" in analyze(tmp_path, *check, changes={"CapabilityBoundingSet=": ""})


def test_the_command_gets_the_settings_as_systemd_reads_them(tmp_path):
    """Changing user needs root, so a stand-in for `setpriv` leaves that out."""
    settings, command, setpriv = (tmp_path / name for name in ("canfield.env", "canfield", "setpriv"))
    settings.write_text(shipped("canfield.env", {"NAME=": "NAME=Olga & $HOME"}) + "PORT=8001")
    command.write_text(
        shipped("canfield", {"/etc/canfield.env": settings, PROGRAM: shutil.which("printenv")})
    )
    setpriv.write_text('#!/bin/sh\nshift 3; exec "$@"')
    setpriv.chmod(0o700)

    def run():
        arguments = ["sh", command, "CANFIELD_OPERATOR_NAME", "CANFIELD_PRIVATE", "PORT"]
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        return subprocess.run(arguments, env=env, capture_output=True, text=True)

    assert run().stdout.splitlines() == ["Olga & $HOME", "on", "8001"]
    settings.unlink()
    assert "with sudo" in run().stderr


def test_the_manual_installs_each_shipped_file_where_the_file_says():
    manual = (ROOT / "docs/deployment.md").read_text()
    for file in (ROOT / "deploy").iterdir():
        folder = re.search(r"# Goes in (\S+)\. ", file.read_text())[1]
        assert re.search(rf"deploy/{re.escape(file.name)} {folder}/\n", manual), file.name
