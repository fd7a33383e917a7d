"""Reads settings from the environment.

If a setting is invalid, the server does not start. The error names the setting and says how to fix it.
"""

import os
import tempfile
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

ON, OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")


class BadSetting(ImproperlyConfigured):
    """The message must never quote the value, which may contain a password."""

    def __init__(self, name: str, advice: str) -> None:
        super().__init__(f"{name} {advice}")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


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


def folder(name: str, default: str) -> Path:
    path = Path(text(name, default)).expanduser().absolute()
    try:
        path.mkdir(parents=True, exist_ok=True, mode=0o700)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise BadSetting(name, f"must be a folder that you can write to. {path}: {error.strerror}.") from None
    return path


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in words(name)]
    except ValueError:
        raise BadSetting(name, "must list addresses or networks, like 127.0.0.1,10.0.0.0/8.") from None


def host_names(name: str) -> list[str]:
    names = words(name)
    if any("/" in host or ":" in host.rpartition("]")[2] for host in names):
        raise BadSetting(name, "must list host names with no scheme or port, like canfield.example.org.")
    return names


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
    return value


def postgres(name: str) -> dict[str, Any] | None:
    example = "postgres://user:password@host:5432/canfield (leave it unset for SQLite)"
    if not (value := url(name, ("postgres", "postgresql"), example)):
        return None
    database: dict[str, Any] = environ.Env.db_url_config(value)
    if not database.get("NAME"):
        raise BadSetting(name, f"must name a database, as in {example}.")
    return database


def redis(name: str) -> str:
    example = "redis://host:6379/0"
    if value := url(name, ("redis", "rediss", "unix"), example):
        from redis import ConnectionPool  # slow to import, so only where it is used

        try:
            ConnectionPool.from_url(value).make_connection()  # which does not connect yet
        except (TypeError, ValueError):
            raise BadSetting(name, f"must look like {example}, with only options that Redis knows.") from None
    return value
