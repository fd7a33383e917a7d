"""Finds a URL for this server that another device, such as a phone, can open."""

import re
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

EVERY_INTERFACE = ("0.0.0.0", "::")
# The adapters of virtual machines, containers and VPNs, as Linux and macOS name them, and then as Windows does.
VIRTUAL = re.compile(
    r"^(virbr|docker|br-[0-9a-f]{12}|veth|vmnet|vboxnet|vnic|lx[cd]br|incusbr|podman|cni|flannel|bridge1\d\d"
    r"|u?tun|tap|wg|tailscale|zt)|virtual|vmware|hyper-v|vpn|wireguard|zerotier|wintun",
    re.IGNORECASE,
)


def network_addresses() -> list[str]:
    """This machine's addresses, the likeliest for a phone first. Virtual adapters count only if there is no other."""
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [(virtual, str(ip)) for virtual, ip in found if not ip.is_loopback and not ip.is_link_local]
    addresses = [ip for virtual, ip in usable if not virtual] or [ip for _virtual, ip in usable]
    return sorted(
        dict.fromkeys(addresses), key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."))
    )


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
    if is_local_only(url) and settings.LISTEN_HOST in EVERY_INTERFACE and (addresses := network_addresses()):
        return f"http://{addresses[0]}:{request.get_port()}"
    return url
