"""Tells the operator that their proxy is set up wrongly."""

import logging
from math import inf
from time import monotonic

log = logging.getLogger(__name__)

QUIET_SECONDS = 600.0
CHANGED_HOST = (
    "A proxy seems to change the Host header, or to drop its port, so moves and sockets are refused. "
    "It must pass the header on whole. In nginx: proxy_set_header Host $http_host;"
)
UNTRUSTED = (
    "The browser uses HTTPS, but no trusted proxy says so. "
    "Add the proxy's address to CANFIELD_TRUSTED_PROXIES, and have it set X-Forwarded-Proto."
)

_warned_at: dict[str, float] = {}


def warn(fault: str) -> None:
    """Every request meets the fault, and anyone can imitate it, so it is logged only now and then."""
    if monotonic() - _warned_at.get(fault, -inf) >= QUIET_SECONDS:
        _warned_at[fault] = monotonic()
        log.warning(fault)
