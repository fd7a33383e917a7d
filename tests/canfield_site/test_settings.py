import os
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.api import RemotePlayer
from tests.server import Server
from tests.services import free_port, postgres_for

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
        ("DATABASE_URL", "postgres://me:12/sesame@host/canfield", "%2F"),
        ("DATABASE_URL", "postgres://me:sesame@host/canfield?pool_size=5", "option pool_size"),
        ("CANFIELD_DATA_DIR", '"/tmp/canfield', "stray quote"),
        ("CANFIELD_DATA_DIR", "$CANFIELD_UNSET/data", "unset variable"),
        ("CANFIELD_ALLOWED_HOSTS", "example.org # ours", "host names"),
        ("CANFIELD_ALLOWED_HOSTS", "https://example.org", "no scheme or port"),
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


@pytest.mark.parametrize(
    ("typed", "hosts"),
    [
        ('"127.0.0.1"', ["127.0.0.1"]),
        ("'a.org', 'B.org.'", ["a.org", "b.org"]),
        ('["a.org", "[::1]"]', ["a.org", "[::1]"]),
        ("[::1]", ["[::1]"]),
        ("“*.a.org; bücher.de”", [".a.org", "xn--bcher-kva.de"]),
        ("*", ["*"]),
    ],
)
def test_host_names_are_read_as_people_write_them(read, typed, hosts):
    assert read(CANFIELD_ALLOWED_HOSTS=typed)["ALLOWED_HOSTS"] == hosts


def test_a_quoted_folder_is_the_folder_unless_games_are_already_under_the_quotes(read, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read(CANFIELD_DATA_DIR=f'"{tmp_path}/my games"')["DATA_DIR"] == tmp_path / "my games"
    assert read(CANFIELD_DATA_DIR="$HOME/data", HOME=str(tmp_path))["DATA_DIR"] == tmp_path / "data"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "my games"]
    (tmp_path / '"old"').mkdir()
    assert read(CANFIELD_DATA_DIR='"old"')["DATA_DIR"] == tmp_path / '"old"'


@pytest.mark.parametrize(
    ("url", "wanted"),
    [
        ("postgres://me@a:5432,b:5433/db", {"HOST": "a,b", "PORT": "5432,5433", "NAME": "db"}),
        ("postgresql://%2Frun%2Fpostgresql/db", {"HOST": "/run/postgresql", "NAME": "db"}),
        ("postgresql:///db?host=/run/postgresql", {"HOST": "/run/postgresql", "NAME": "db"}),
        ("postgres://me@//run/postgresql/db", {"HOST": "/run/postgresql", "NAME": "db"}),
        ("postgres://me@[::1]:5433", {"HOST": "::1", "NAME": "me"}),
        ("host=a dbname=db user=me password='a b'", {"HOST": "a", "PASSWORD": "a b"}),
        ("'postgres://me:p@s#s%?ä@a/db'", {"HOST": "a", "PASSWORD": "p@s#s%?ä"}),
        ("postgres://a/db?password=a+b%20c%2B&user=me+you", {"PASSWORD": "a+b c+", "USER": "me+you"}),
        ("postgres://me:12%2Fss@a/db?conn_max_age=600", {"PASSWORD": "12/ss", "NAME": "db"}),
        (
            "postgres://a/db?disable_server_side_cursors=True&sslmode=require",
            {"DISABLE_SERVER_SIDE_CURSORS": True},
        ),
    ],
)
def test_a_database_url_is_read_as_psql_reads_it(read, url, wanted):
    assert wanted.items() <= read(DATABASE_URL=url)["DATABASES"]["default"].items()


def test_options_that_the_first_release_passed_on_are_still_passed_on(read):
    url = "POSTGRES://me:pw@a?user=me@b&options=-c+search_path=x&prepare_threshold=0&sslmode="
    database = read(DATABASE_URL=url)["DATABASES"]["default"]
    assert (database["HOST"], database["USER"], database["PASSWORD"]) == ("a", "me@b", "pw")
    assert {"options": "-c search_path=x", "prepare_threshold": 0}.items() <= database["OPTIONS"].items()
    assert "sslmode" not in database["OPTIONS"]


def test_the_second_of_two_database_hosts_is_used_if_the_first_is_down(tmp_path):
    url = postgres_for(tmp_path).replace("@", f"@127.0.0.1:{free_port()},") + "?conn_max_age=600"
    with Server(tmp_path, DATABASE_URL=url) as server:
        assert RemotePlayer(server).start(seed="hello")["seed"] == "hello"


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
        (["serve"], {"PORT": "http"}, "PORT must be"),
        (["prune"], {}, "CANFIELD_DATA_DIR"),
    ],
)
def test_an_operators_slip_is_named_without_a_traceback(tmp_path, arguments, env, named):
    done = Server(tmp_path, DATABASE_URL="", **env).command(*arguments)
    assert (done.returncode, named in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def test_an_empty_key_file_stops_the_start(tmp_path):
    (tmp_path / "secret-key").touch()
    assert "secret-key is empty" in Server(tmp_path).command("check").stderr
