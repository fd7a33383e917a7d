"""Finds a URL for this server that another device, such as a phone, can open."""

from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

EVERY_INTERFACE = ("0.0.0.0", "::")


def network_address() -> str | None:
    """Return this machine's address on the local network. Prefer home routers' ranges to those that containers use."""
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return min(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")), default=None)


def is_local_only(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or host in EVERY_INTERFACE
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def site_url(request: HttpRequest) -> str:
    """Return PUBLIC_URL, or else the request's address. Replace localhost by a network address if possible."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    url = f"{request.scheme}://{request.get_host()}"
    if is_local_only(url) and settings.LISTEN_HOST in EVERY_INTERFACE and (address := network_address()):
        return f"http://{address}:{request.get_port()}"
    return url
