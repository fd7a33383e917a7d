import os
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.server import Server

HTTPS = {
    "CANFIELD_HTTPS": "on",
    "CANFIELD_PUBLIC_URL": "https://canfield.example.org",
    "CANFIELD_TRUSTED_PROXIES": "127.0.0.1",
}


@pytest.fixture
def read(monkeypatch):
    def settings_with(**env):
        monkeypatch.setattr(os, "environ", {**os.environ, **env})
        return runpy.run_module("canfield_site.settings")

    return settings_with


pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")


@pytest.mark.parametrize(
    ("name", "value", "cure"),
    [
        ("DEBUG", "perhaps", "on or off"),
        ("CANFIELD_DATA_DIR", f"{__file__}/folder", "can write to"),
        ("DATABASE_URL", "mysql://me:sesame@host/canfield", "postgres://"),
        ("DATABASE_URL", "postgres://me:sesame@host:port/canfield", "postgres://"),
        ("DATABASE_URL", "postgres://me:sesame@host", "name a database"),
        ("REDIS_URL", "localhost:6379", "redis://"),
        ("CANFIELD_RATE_LIMITS", "none", "on or off"),
        ("CANFIELD_SOLVER_WORKERS", "0", "1 to 64"),
        ("CANFIELD_SOLVER_WORKERS", "two", "1 to 64"),
        ("CANFIELD_PUBLIC_URL", "example.org", "https://"),
        ("CANFIELD_PUBLIC_URL", "https://example.org/canfield", "no path"),
        ("CANFIELD_PUBLIC_URL", "http://example.org", "when CANFIELD_HTTPS is on"),
        ("CANFIELD_TRUSTED_PROXIES", "nginx", "10.0.0.0/8"),
        ("CANFIELD_TRUSTED_PROXIES", "", "when CANFIELD_HTTPS is on"),
        ("CANFIELD_ALLOWED_HOSTS", "example.org:8000", "no scheme or port"),
        ("CANFIELD_METRICS_TOKEN", "sesame", "16 characters"),
        ("CANFIELD_SQLITE_SYNC", "off", "normal, full"),
        ("CANFIELD_LOG_FORMAT", "xml", "json, text"),
    ],
)
def test_a_bad_setting_is_named_with_its_cure_and_never_quoted(read, name, value, cure):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} .*{cure}") as error:
        read(**{**HTTPS, name: value})
    assert "sesame" not in str(error.value)


def test_a_bad_setting_stops_the_start_in_one_line(tmp_path):
    server = Server(tmp_path, CANFIELD_RATE_LIMITS="none")
    ended = server.command("serve", "--port", str(server.port))
    assert (ended.returncode, ended.stderr) == (
        1,
        "Canfield cannot start. CANFIELD_RATE_LIMITS must be on or off.\n",
    )


def test_the_pool_has_a_connection_for_every_thread_and_keeps_the_options_of_the_url(read):
    settings = read(DATABASE_URL="postgresql://me:p%40ss@host/canfield?sslmode=require")
    database = settings["DATABASES"]["default"]
    assert (database["PASSWORD"], database["OPTIONS"]["sslmode"]) == ("p@ss", "require")
    assert database["OPTIONS"]["pool"]["max_size"] == sum(settings["THREADS"].values())


def test_djangos_deployment_check_is_clean_behind_an_https_proxy(tmp_path):
    ended = Server(tmp_path, **HTTPS).command("check", "--deploy", "--fail-level", "WARNING")
    assert ended.returncode == 0, ended.stderr


@pytest.mark.parametrize(
    ("arguments", "env", "named"),
    [
        (["check"], {"REDIS_URL": "redis://127.0.0.1/0?foo=1"}, "REDIS_URL"),
        (["check"], {"REDIS_URL": "redis:localhost"}, "REDIS_URL"),
        (["check"], {"CANFIELD_CACHE_DIR": "/dev/null/cache"}, "CANFIELD_CACHE_DIR"),
        (["serve", "--host", ""], {}, "--host"),
        (["prune"], {}, "CANFIELD_DATA_DIR"),
    ],
)
def test_an_operators_slip_is_named_without_a_traceback(tmp_path, arguments, env, named):
    done = Server(tmp_path, DATABASE_URL="", **env).command(*arguments)
    assert (done.returncode, named in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def test_an_empty_key_file_stops_the_start(tmp_path):
    (tmp_path / "secret-key").touch()
    assert "secret-key is empty" in Server(tmp_path).command("check").stderr
