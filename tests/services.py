"""Real PostgreSQL, Redis and nginx, on loopback and in temporary folders. The load benchmark uses them too."""

import atexit
import hashlib
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Self


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition: Callable[[], Any], seconds: float = 30) -> Any:
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.05)
    return value


def program(name: str, package: str) -> str:
    """Debian keeps PostgreSQL's programs off the PATH, and nginx off an ordinary user's."""
    folders = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    path = shutil.which(name, path=os.pathsep.join([*folders, os.environ["PATH"], "/usr/sbin"]))
    assert path, f"These tests need {name}. On Debian: apt-get install {package}"
    return path


def self_signed(folder: Path) -> Path:
    """Write `key.pem` and a certificate for 127.0.0.1, and return the certificate."""
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem"
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *names], cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


class Service:
    """A restart keeps the port and the folder."""

    stop_signal = signal.SIGTERM
    account: dict[str, Any] = {}

    def __init__(self) -> None:
        self.port = free_port()
        self.process: subprocess.Popen[bytes] | None = None
        self.folder = Path(tempfile.mkdtemp(prefix="canfield-service-"))
        atexit.register(self.close)

    def command(self) -> list[str]:
        raise NotImplementedError

    def answers(self) -> bool:
        return listening(self.port)

    def start(self) -> Self:
        log_path = self.folder / "log"
        with log_path.open("a") as log:
            self.process = process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=log, stderr=log, **self.account
            )
        wait_until(lambda: process.poll() is not None or self.answers())
        assert process.poll() is None, log_path.read_text()
        return self

    def stop(self, how: int | None = None) -> None:
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.send_signal(how or self.stop_signal)
            self.process.wait(30)

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.close()


class Redis(Service):
    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> list[str]:
        server = program("redis-server", "redis-server")
        return [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Nginx(Service):
    """A reverse proxy in front of the server on port `upstream`."""

    STATUSES = (403, 404, 502)
    directives = ""  # more for `location /`

    def __init__(self, upstream: int) -> None:
        super().__init__()
        self.upstream = upstream

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def fail_with(self, status: int) -> None:
        """Every new request gets nginx's own HTML page. Websockets that are open stay open."""
        assert status in self.STATUSES
        (self.folder / f"fail-{status}").touch()  # first, so that no request slips through between two
        self._lower_flags(but=status)

    def pass_through(self) -> None:
        self._lower_flags()

    def _lower_flags(self, but: int | None = None) -> None:
        for status in self.STATUSES:
            if status != but:
                (self.folder / f"fail-{status}").unlink(missing_ok=True)

    def command(self) -> list[str]:
        (self.folder / "nginx.conf").write_text(self._config())
        return [program("nginx", "nginx"), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

    def _config(self) -> str:
        # The built-in places for temporary files are root's.
        places = (
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        return f"""
            daemon off;
            master_process off;  # root's workers would run as nobody, who cannot see the flags
            pid nginx.pid;
            events {{}}
            http {{
                access_log off;
                {" ".join(places)}
                {self.servers()}
            }}
        """

    def servers(self) -> str:
        flags = (f'if (-f "{self.folder}/fail-{status}") {{ return {status}; }}' for status in self.STATUSES)
        return f"""
            map $http_upgrade $connection_upgrade {{ default upgrade; "" close; }}
            server {{
                listen 127.0.0.1:{self.port};
                {" ".join(flags)}
                location / {{
                    proxy_pass http://127.0.0.1:{self.upstream};
                    proxy_http_version 1.1;
                    proxy_set_header Host $http_host;
                    proxy_set_header Upgrade $http_upgrade;
                    proxy_set_header Connection $connection_upgrade;
                    proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
                    proxy_set_header X-Forwarded-Proto $scheme;
                    {self.directives}
                }}
            }}
        """


class Postgres(Service):
    stop_signal = signal.SIGINT  # its "fast shutdown"; SIGQUIT is a crash

    def __init__(self, fsync: bool = False) -> None:
        """Without fsync it still survives its own crash, though not the machine's."""
        super().__init__()
        self.fsync = fsync
        if os.geteuid() == 0:  # it refuses to run as root
            nobody = pwd.getpwnam("nobody")
            self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        options = ["--username=canfield", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        initdb = [program("initdb", "postgresql"), *options, "data"]
        subprocess.run(initdb, cwd=self.folder, check=True, capture_output=True, **self.account)

    def command(self) -> list[str]:
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        durability = [] if self.fsync else ["-F"]
        return [program("postgres", "postgresql"), "-D", "data", "-N", "300", *address, *durability]

    def answers(self) -> bool:
        import psycopg

        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def database(self, name: str = "canfield") -> str:
        """The URL of a database, which is created if need be."""
        import psycopg

        with psycopg.connect(self._url("postgres"), autocommit=True) as admin:
            if not admin.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
                admin.execute(f'CREATE DATABASE "{name}"')
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgres://canfield@127.0.0.1:{self.port}/{name}"


@cache
def shared_postgres() -> Postgres:
    """Started on first use, for every test that does not stop it."""
    return Postgres().start()


def postgres_for(data_dir: object) -> str:
    """The URL of the database that belongs with this data folder."""
    return shared_postgres().database("canfield_" + hashlib.sha256(str(data_dir).encode()).hexdigest()[:16])


def database_url_for(data_dir: object) -> str:
    """Empty, for SQLite, unless the run is on PostgreSQL."""
    chosen = os.environ.get("CANFIELD_TEST_DATABASE") or "sqlite"
    assert chosen in ("sqlite", "postgres"), "CANFIELD_TEST_DATABASE must be sqlite or postgres."
    return postgres_for(data_dir) if chosen == "postgres" else ""
