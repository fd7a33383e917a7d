"""Reads settings from the environment.

If a setting is invalid, the server does not start. The error names the setting and says how to fix it.
"""

import os
import re
import tempfile
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

ON, OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
# A shell removes quotes, but `docker run --env-file`, Windows's `set` and hosts' dashboards pass them on.
QUOTES = "\"'“”‘’"
HOST_NAME = re.compile(r"\*|\.?[\w-]+(\.[\w-]+)*|\[[0-9a-f:.]+\]", re.ASCII)


class BadSetting(ImproperlyConfigured):
    """The message must never quote the value, which may contain a password."""

    def __init__(self, name: str, advice: str) -> None:
        super().__init__(f"{name} {advice}")


def text(name: str, default: str = "") -> str:
    value = os.environ.get(name, "").strip()
    if len(value) > 1 and value[0] in QUOTES and value[-1] in QUOTES:
        value = value[1:-1].strip()
    return value or default


def words(name: str) -> list[str]:
    """A list may also be written as in Python or JSON."""
    value = text(name)
    if re.fullmatch(r"\[(?![0-9a-fA-F]*:).*\]", value):  # but [::1] is an address
        value = value[1:-1]
    return re.findall(rf"[^\s,;{QUOTES}]+", value)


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
    typed = os.environ.get(name, "").strip()
    try:
        # A folder that already has exactly this name may hold games, even if the name was a slip.
        if typed and not typed.startswith("~") and Path(typed).is_dir():
            path = Path(typed).absolute()
        else:
            path = _new_folder(name, text(name, default))
        path.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not may_be_read_only:
            tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise BadSetting(
            name, f"must be a folder that you can write to. {error.filename}: {error.strerror}."
        ) from None
    return path


def _new_folder(name: str, typed: str) -> Path:
    expanded = os.path.expanduser(os.path.expandvars(typed))  # noqa: PTH111 - pathlib raises for an unknown user
    if re.search(r"""^["'“‘~$%]|["”]| #""", expanded) and not Path(expanded).is_dir():
        raise BadSetting(name, "must be a folder's path, with no stray quote, comment or unset variable.")
    return Path(expanded).absolute()


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in words(name)]
    except ValueError:
        raise BadSetting(name, "must list addresses or networks, like 127.0.0.1,10.0.0.0/8.") from None


def host_names(name: str) -> list[str]:
    """`*.example.org` is taken as Django's `.example.org`."""
    advice = "must list host names with no scheme or port, like canfield.example.org."
    try:
        names = [_as_browsers_send(re.sub(r"^\*\.", ".", host).rstrip(".")) for host in words(name)]
    except UnicodeError:
        raise BadSetting(name, advice) from None
    if not all(map(HOST_NAME.fullmatch, names)):
        raise BadSetting(name, advice)
    return names


def _as_browsers_send(host: str) -> str:
    return ".".join(label.encode("idna").decode() for label in host.lower().split("."))


def url(name: str, schemes: tuple[str, ...], example: str) -> str:
    if value := text(name):
        try:
            parts = urlsplit(value)
            valid = parts.scheme in schemes and parts.port != 0 and bool(parts.hostname or parts.path)
        except ValueError:
            valid = False
        if not valid:
            raise BadSetting(name, f"must look like {example}.")
    return value


def site_address(name: str) -> str:
    value = url(name, ("http", "https"), "https://canfield.example.org").rstrip("/")
    parts = urlsplit(value)
    if value and (parts.path or parts.query or parts.fragment or parts.username or not parts.hostname):
        raise BadSetting(name, "must be a scheme and a host with no path, like https://canfield.example.org.")
    try:
        return value and f"{parts.scheme}://{_as_browsers_send(parts.netloc)}"
    except UnicodeError:
        raise BadSetting(name, "must have a valid host name, like https://canfield.example.org.") from None


def redis(name: str) -> str:
    example = "redis://host:6379/0"
    if value := url(name, ("redis", "rediss", "unix"), example):
        from redis import ConnectionPool  # slow to import, so only where it is used

        try:
            ConnectionPool.from_url(value).make_connection()  # which does not connect yet
        except (TypeError, ValueError):
            raise BadSetting(name, f"must look like {example}, with only options that Redis knows.") from None
    return value
