"""Reads settings from the environment.

If a setting is invalid, the server does not start. The error names the setting and says how to fix it.
"""

import os
import re
import tempfile
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

ON, OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
# A shell removes quotes, but `docker run --env-file`, Windows's `set` and hosts' dashboards pass them on.
QUOTE_PAIRS = ('""', "''", "“”", "‘’")
STRAY_QUOTE = re.compile(r"""["'“‘].*|[^"'“‘]*["'”’]""", re.DOTALL)
HOST_NAME = r"[\w-]+(?:\.[\w-]+)*"
IPV6 = r"[0-9a-fA-F]*:[0-9a-fA-F:.]+"


class BadSetting(ImproperlyConfigured):
    """The message must never quote the value, which may contain a password."""

    def __init__(self, name: str, advice: str) -> None:
        super().__init__(f"{name} {advice}")


def text(name: str, default: str = "") -> str:
    value = os.environ.get(name, "").strip()
    if len(value) > 1 and value[0] + value[-1] in QUOTE_PAIRS:
        value = value[1:-1].strip()
    elif STRAY_QUOTE.fullmatch(value):
        raise BadSetting(name, "has a stray quote. Remove it, or put the whole value in a pair of quotes.")
    return value or default


def _words(name: str) -> list[str]:
    return [word.strip() for word in text(name).split(",") if word.strip()]


def choice(name: str, choices: tuple[str, ...], default: str) -> str:
    if (value := text(name, default).lower()) not in choices:
        raise BadSetting(name, f"must be one of: {', '.join(choices)}.")
    return value


def boolean(name: str, default: bool) -> bool:
    if (value := text(name, "on" if default else "off").lower()) not in ON + OFF:
        raise BadSetting(name, "must be on or off.")
    return value in ON


def integer(name: str, default: int, least: int, most: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and least <= int(value) <= most):
        raise BadSetting(name, f"must be a whole number from {least} to {most}.")
    return int(value)


def secret(name: str, shortest: int) -> str:
    if 0 < len(value := text(name)) < shortest:
        raise BadSetting(name, f"must have {shortest} characters or more. Try: openssl rand -hex 32")
    return value


def folder(name: str, default: str, may_be_read_only: bool = False) -> Path:
    typed = os.path.expanduser(text(name, default))  # noqa: PTH111 - pathlib raises for an unknown user
    path, given = Path(typed).absolute(), os.environ.get(name, "").strip()
    try:
        # Making a folder with a mistyped name would start the server without its games.
        if given[:1] + given[-1:] in QUOTE_PAIRS and Path(given).is_dir():
            raise BadSetting(name, "names a folder with quotes in its own name. Rename it without them.")
        if re.search(r"""^['“‘~]|["”]|'$|\$[\w{]|%\w+%| #""", typed) and not path.is_dir():
            raise BadSetting(name, "must be a folder's path, with no stray quote, comment or variable.")
        path.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not may_be_read_only:
            tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise BadSetting(
            name, f"must be a folder that you can write to. {error.filename}: {error.strerror}."
        ) from None
    return path


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in _words(name)]
    except ValueError:
        raise BadSetting(name, "must list addresses or networks, like 127.0.0.1,10.0.0.0/8.") from None


def listen_host(name: str, default: str) -> str:
    if not _is_host(value := text(name, default)):
        raise BadSetting(name, "must be an address or a host name with no scheme or port, like 0.0.0.0.")
    return value


def host_names(name: str) -> list[str]:
    hosts = [_as_browsers_send(host) for host in _words(name)]
    if not all(re.fullmatch(rf"\*|\.?{HOST_NAME}|\[{IPV6}\]", host) for host in hosts):
        raise BadSetting(name, "must list host names with no scheme or port, like example.org,.example.net.")
    return hosts


def site_address(name: str) -> str:
    if not (value := text(name)):
        return ""
    with suppress(ValueError):
        url = urlsplit(value.rstrip("/"))
        place = _as_browsers_send(url.netloc)
        is_site = re.fullmatch(rf"({HOST_NAME}\.?|\[{IPV6}\])(:[0-9]+)?", place) and url.port != 0
        if is_site and url.scheme in ("http", "https") and not (url.path or url.query or url.fragment):
            return f"{url.scheme}://{place}"
    raise BadSetting(name, "must be a scheme and a host with no path, like https://canfield.example.org.")


def redis(name: str) -> str:
    if not (value := text(name)):
        return ""
    from redis import ConnectionPool  # slow to import, so only where it is used

    with suppress(KeyError, TypeError, ValueError):
        pool = ConnectionPool.from_url(value)
        pool.make_connection()  # which does not connect yet
        if "path" in pool.connection_kwargs or _is_host(pool.connection_kwargs["host"]):
            return value
    raise BadSetting(name, "must look like redis://host:6379/0, with only options that Redis knows.")


def _is_host(host: str) -> bool:
    return bool(re.fullmatch(rf"{HOST_NAME}\.?|{IPV6}(%[\w.-]+)?", host))


def _as_browsers_send(host: str) -> str:
    """Empty if they could not."""
    with suppress(UnicodeError):
        if not re.search("[“”‘’„«»]", host):  # which the encoding would take for letters
            return ".".join(label.encode("idna").decode() for label in host.lower().split("."))
    return ""
