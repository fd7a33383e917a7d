"""Logging. Each record is one line, contains no secrets, and is written without blocking a request."""

import logging
import os
import threading
from collections import deque
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address, ip_network
from typing import Any

from django.conf import settings
from pythonjsonlogger.core import RESERVED_ATTRS
from pythonjsonlogger.json import JsonFormatter

STDERR = 2
BACKLOG = 10_000
BATCH_SECONDS = 0.2


def route_of(request: Any) -> str:
    """Return the URL pattern that matched. The path is not logged, because it may contain a race's secret id."""
    match = getattr(request, "resolver_match", None)
    return f"/{match.route}" if match else "unmatched"


def logged_address(address: str | None) -> str | None:
    """A short address is that of the caller's network: 203.0.113.0 for 203.0.113.7."""
    if settings.LOG_ADDRESSES != "short":
        return address if settings.LOG_ADDRESSES == "whole" else None
    return _shortened(address)


@lru_cache(maxsize=1024)
def _shortened(address: str | None) -> str | None:
    try:
        whole = ip_address((address or "").partition("%")[0])
    except ValueError:
        return None
    whole = getattr(whole, "ipv4_mapped", None) or whole
    return str(ip_network((whole, 24 if whole.version == 4 else 48), strict=False).network_address)


class OmitRequest(logging.Filter):
    """Takes the request out of Django's own records."""

    def filter(self, record: logging.LogRecord) -> bool:
        if (request := vars(record).pop("request", None)) is None:
            return True
        vars(record)["route"] = route_of(request)
        if record.name.startswith("django.security."):  # the logger's name says why
            record.msg, record.args, record.exc_info = "Request refused", (), None
            return True
        record.msg, record.args = "Request failed", ()
        return bool(record.exc_info)  # the access log has the rest


class Json(JsonFormatter):
    def __init__(self) -> None:
        names = {"levelname": "level", "name": "logger", "process": "pid"}
        super().__init__([*names, "message"], rename_fields=names, timestamp="time")


class Text(logging.Formatter):
    """For a person at a terminal. Only a traceback takes more lines, and those are indented."""

    def format(self, record: logging.LogRecord) -> str:
        fields = [f"{name}={value}" for name, value in vars(record).items() if name not in RESERVED_ATTRS]
        lines = [" ".join([self.formatTime(record, "%X"), record.levelname, record.getMessage(), *fields])]
        if record.exc_info:
            lines += self.formatException(record.exc_info).split("\n")
        return "\n    ".join(line if line.isprintable() else repr(line)[1:-1] for line in lines)


class BackgroundHandler(logging.Handler):
    """Writes from a thread, so that a full disk or a stalled reader loses log lines instead of delaying moves."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: deque[str] = deque(maxlen=BACKLOG)
        self.urgent = threading.Event()
        self.writing = threading.Lock()
        threading.Thread(target=self._keep_writing, name="log", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self.lines.append(self.format(record))
        except Exception:
            self.handleError(record)
        if record.levelno >= logging.WARNING:
            self.urgent.set()

    def flush(self) -> None:
        if self.writing.acquire(timeout=1):
            with suppress(OSError):
                while self.lines:  # a line at a time, so that the lines of several workers never mix
                    os.write(STDERR, f"{self.lines.popleft()}\n".encode(errors="replace"))
            self.writing.release()

    def _keep_writing(self) -> None:
        while True:
            self.urgent.wait(BATCH_SECONDS)
            self.urgent.clear()
            self.flush()
