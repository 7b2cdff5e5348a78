"""The address that other phones can reach this server by."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from yarl import URL

_EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "tun",
    "utun",
    "hyper-v",
)


def lan_address() -> str | None:
    """This machine's likeliest address on the home network, read from its own adapters."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return str(ranked[0][-1]) if ranked else None


def own_url(host: str, port: int) -> URL:
    """Where a server that listens on `host` is found."""
    if host in _EVERYWHERE:
        host = lan_address() or "localhost"
    return URL.build(scheme="http", host=host, port=port)


def shareable(origin: URL, listening_on: str) -> URL:
    """The address that a browser used, unless that works only on its own machine."""
    if is_local(origin.host or "") and listening_on in _EVERYWHERE:
        return origin.with_host(lan_address() or "localhost")
    return origin


def is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
