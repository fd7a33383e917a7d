import os
import re
import runpy
import traceback

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.api import RemotePlayer
from tests.server import ROOT, Server
from tests.services import free_port, postgres_for

HTTPS = {
    "CANFIELD_HTTPS": "on",
    "CANFIELD_PUBLIC_URL": "https://canfield.example.org",
    "CANFIELD_TRUSTED_PROXIES": "127.0.0.1",
}


@pytest.fixture
def read(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    before = dict(os.environ)

    def settings_with(**env):
        monkeypatch.setattr(os, "environ", before | env)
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
        ("DATABASE_URL", "postgres://me:open@sesame@host/canfield", "%40"),
        ("DATABASE_URL", "postgres://me:open@x:sesame@host/canfield", "%40"),
        ("DATABASE_URL", "postgres://me:sesame%@host/canfield", "%25"),
        ("DATABASE_URL", "postgres://me:sesame%ff@host/canfield", "%25"),
        ("DATABASE_URL", "postgres://me:12/x?sesame=1@host/canfield", "options that psql takes"),
        ("DATABASE_URL", "host=a password=open sesame", "options that psql takes"),
        ("DATABASE_URL", "postgres://me:sesame@host/canfield?pool_size=5", "options that psql takes"),
        ("DATABASE_URL", "postgres://me:sesame@host/canfield?atomic_requests=1", "options that psql takes"),
        ("CANFIELD_DATA_DIR", '"/tmp/canfield', "stray quote"),
        ("CANFIELD_DATA_DIR", "$CANFIELD_UNSET/data", "variable"),
        ("CANFIELD_DATA_DIR", "data/${HOME}", "variable"),
        ("CANFIELD_DATA_DIR", "%APPDATA%/data", "variable"),
        ("CANFIELD_CACHE_DIR", "cache # ours", "comment"),
        ("CANFIELD_ALLOWED_HOSTS", "a.org, “b.org”", "host names"),
        ("CANFIELD_PUBLIC_URL", "https://a.org“", "a scheme and a host"),
        ("CANFIELD_HOST", "0.0.0.0:8000", "no scheme or port"),
        ("CANFIELD_HOST", "http://localhost", "no scheme or port"),
        *[
            ("CANFIELD_ALLOWED_HOSTS", hosts, "host names")
            for hosts in ("*.a.org", "a.org; b.org", "a.org b.org", '["a.org"]', "'a.org', 'b.org'", "a..org")
        ],
        *[
            ("CANFIELD_PUBLIC_URL", f"https://{place}", "a scheme and a host")
            for place in (
                "",
                "a b",
                "a;",
                "a'b",
                "$HOST",
                "*.a",
                "a..b",
                "a:0",
                "a:99999",
                "[::1",
                ":sesame@a",
            )
        ],
        *[
            ("REDIS_URL", f"redis://:sesame@{place}", "redis://")
            for place in ("", "a b", "a;", "$HOST/0", "a:port", "a/0?foo=1")
        ],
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
    assert "sesame" not in "".join(traceback.format_exception(error.value))


GOOD = {
    **HTTPS,
    "CANFIELD_ACCESS_LOG": "off",
    "CANFIELD_ALLOWED_HOSTS": "a.org, b.org",
    "CANFIELD_BACKUPS": "3",
    "CANFIELD_CACHE_DIR": "my cache",
    "CANFIELD_DATA_DIR": "my games",
    "CANFIELD_HOST": "::",
    "CANFIELD_HSTS_DAYS": "7",
    "CANFIELD_LOG_ADDRESSES": "none",
    "CANFIELD_LOG_FORMAT": "text",
    "CANFIELD_METRICS_TOKEN": "sesame" * 3,
    "CANFIELD_OPERATOR_CONTACT": "olga@example.org",
    "CANFIELD_OPERATOR_NAME": "Olga",
    "CANFIELD_PRIVATE": "on",
    "CANFIELD_RATE_LIMITS": "off",
    "CANFIELD_SOLVER_WORKERS": "2",
    "CANFIELD_SQLITE_SYNC": "normal",
    "DATABASE_URL": "postgres://me:sesame@host/canfield",
    "DEBUG": "on",
    "REDIS_URL": "redis://:sesame@host/0",
}


def test_the_good_values_cover_every_setting_but_the_secret_key():
    source = (ROOT / "canfield_site/settings.py").read_text()
    assert set(re.findall(r'(?:env\.\w+|postgres)\(\s*"(\w+)"', source)) == set(GOOD)


@pytest.mark.parametrize("name", GOOD)
def test_a_stray_quote_is_refused_in_any_setting(read, name):
    for slip in ("{}'", '{}"', "{}”", "{}’", "'{}", '"{}', "“{}", "‘{}", "\"{}'"):
        with pytest.raises(ImproperlyConfigured, match=f"^{name} has a stray quote") as error:
            read(**{**GOOD, name: slip.format(GOOD[name])})
        assert "sesame" not in str(error.value)


@pytest.mark.parametrize("pair", ["'{}'", ' "{}" ', "“{}”", "‘{}’"])
def test_quotes_around_a_value_are_removed_except_from_the_secret_key(read, pair):
    plain = read(**GOOD)
    quoted = read(**{name: pair.format(value) for name, value in GOOD.items()}, SECRET_KEY=pair.format("key"))
    differing = {name for name in plain if name.isupper() and plain[name] != quoted[name]}
    assert (differing, quoted["SECRET_KEY"]) == ({"SECRET_KEY"}, pair.format("key").strip())


@pytest.mark.parametrize(
    ("name", "typed", "setting", "value"),
    [
        ("CANFIELD_ALLOWED_HOSTS", "a.org, B.org,[::1]", "ALLOWED_HOSTS", ["a.org", "b.org", "[::1]"]),
        ("CANFIELD_ALLOWED_HOSTS", ".a.org,bücher.de", "ALLOWED_HOSTS", [".a.org", "xn--bcher-kva.de"]),
        ("CANFIELD_ALLOWED_HOSTS", "*", "ALLOWED_HOSTS", ["*"]),
        ("CANFIELD_PUBLIC_URL", "HTTPS://Bücher.de:8443/", "PUBLIC_URL", "https://xn--bcher-kva.de:8443"),
        ("CANFIELD_PUBLIC_URL", "http://[::1]:8000", "PUBLIC_URL", "http://[::1]:8000"),
        ("CANFIELD_HOST", "fe80::1%eth0", "LISTEN_HOST", "fe80::1%eth0"),
        ("CANFIELD_OPERATOR_NAME", 'Club "Rook"', "OPERATOR_NAME", 'Club "Rook"'),
        ("CANFIELD_OPERATOR_NAME", "Ann O'Neil", "OPERATOR_NAME", "Ann O'Neil"),
        ("CANFIELD_OPERATOR_NAME", '"The Smiths\'"', "OPERATOR_NAME", "The Smiths'"),
        ("REDIS_URL", "unix:///run/redis.sock", "REDIS_URL", "unix:///run/redis.sock"),
        ("REDIS_URL", "rediss://[::1]:6380", "REDIS_URL", "rediss://[::1]:6380"),
    ],
)
def test_an_unusual_but_right_value_is_taken(read, name, typed, setting, value):
    assert read(**{name: typed})[setting] == value


def test_a_folder_may_be_under_home_and_may_have_any_name_if_it_exists(read, tmp_path):
    assert read(CANFIELD_DATA_DIR="~/data", HOME=str(tmp_path))["DATA_DIR"] == tmp_path / "data"
    (tmp_path / "games #2").mkdir()
    assert read(CANFIELD_DATA_DIR="games #2")["DATA_DIR"] == tmp_path / "games #2"


@pytest.mark.parametrize("quoted", ['"old"', "'old/games'", "“old”"])
def test_games_in_a_folder_that_was_made_with_its_quotes_are_not_left_behind(read, tmp_path, quoted):
    (tmp_path / quoted).mkdir(parents=True)
    with pytest.raises(ImproperlyConfigured, match=r"^CANFIELD_DATA_DIR .*quotes in its own name"):
        read(CANFIELD_DATA_DIR=quoted)
    assert not (tmp_path / "old").exists()


def test_hsts_days_are_checked_even_without_https(read):
    with pytest.raises(ImproperlyConfigured, match=r"^CANFIELD_HSTS_DAYS "):
        read(CANFIELD_HSTS_DAYS="a year")


@pytest.mark.parametrize(
    ("url", "wanted"),
    [
        ("postgres://me@a:5432,b:5433/db", {"HOST": "a,b", "PORT": "5432,5433", "NAME": "db"}),
        ("postgresql://%2Frun%2Fpostgresql/db", {"HOST": "/run/postgresql", "NAME": "db"}),
        ("postgresql:///db?host=/run/postgresql", {"HOST": "/run/postgresql", "NAME": "db"}),
        ("postgres://me@[::1]:5433", {"HOST": "::1", "NAME": "me"}),
        ("host=a dbname=db user=me password='a b'", {"HOST": "a", "PASSWORD": "a b"}),
        ("'postgres://me:p%40s#s%25?ä@a/db'", {"HOST": "a", "PASSWORD": "p@s#s%?ä"}),
        ("postgres://a/db?password=a+b%20c%2B&user=me+you", {"PASSWORD": "a+b c+", "USER": "me+you"}),
        ("postgres://me:12%2Fss@a/db?conn_max_age=600", {"PASSWORD": "12/ss", "NAME": "db"}),
        ("postgres://a/db?conn_max_age=None&user=me", {"USER": "me", "NAME": "db"}),
        ("postgres://a/db?user=me@b&conn_max_age=0", {"USER": "me@b", "HOST": "a"}),
    ],
)
def test_a_database_url_is_read_as_psql_reads_it(read, url, wanted):
    assert wanted.items() <= read(DATABASE_URL=url)["DATABASES"]["default"].items()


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
    settings = read(DATABASE_URL="postgresql://me:p%40ss@host/canfield?sslmode=require&options=-c%20x%3D1")
    database = settings["DATABASES"]["default"]
    assert (database["PASSWORD"], database["OPTIONS"]["sslmode"]) == ("p@ss", "require")
    assert database["OPTIONS"]["options"] == "-c x=1"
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
        (["serve"], {"PORT": "8000'"}, "PORT has a stray quote"),
        (["prune"], {}, "CANFIELD_DATA_DIR"),
    ],
)
def test_an_operators_slip_is_named_without_a_traceback(tmp_path, arguments, env, named):
    done = Server(tmp_path, DATABASE_URL="", **env).command(*arguments)
    assert (done.returncode, named in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def test_an_empty_key_file_stops_the_start(tmp_path):
    (tmp_path / "secret-key").touch()
    assert "secret-key is empty" in Server(tmp_path).command("check").stderr
