"""Applies the X-Forwarded-* headers, but only if they come from a trusted proxy."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

from games.web.api import proxy_faults

SECURE = {"http": "https", "websocket": "wss"}


def as_forwarded(scope: dict[str, Any]) -> dict[str, Any]:
    """The scope, with the address and the scheme of the real caller."""
    scope = {**scope, "root_path": ""}  # Daphne takes this from a header that anyone can send
    if not (settings.TRUSTED_PROXIES and scope.get("client") and _is_proxy(_address(scope["client"][0]))):
        if _says_https(scope):
            proxy_faults.warn(proxy_faults.UNTRUSTED)
        return scope
    # Each proxy appends its caller's address. Stop at the first untrusted address, which could forge those before it.
    for hop in map(_address, reversed(_values(scope, b"x-forwarded-for"))):
        if hop:
            scope["client"] = [str(hop), 0]
        if not _is_proxy(hop):
            break
    if _says_https(scope):
        scope["scheme"] = SECURE[scope["type"]]
    return scope


def _says_https(scope: dict[str, Any]) -> bool:
    return _values(scope, b"x-forwarded-proto")[-1:] in (["https"], ["wss"])


def _values(scope: dict[str, Any], header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [part.strip().lower() for line in lines for part in line.split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text[1:].partition("]")[0] if text.startswith("[") else text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_proxy(address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in network for network in settings.TRUSTED_PROXIES)
