"""Connects to public addresses alone, so that an address cannot reach into the site's network."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from codex.schema import DataError

GLOBAL_UNICAST = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(inner)
        return address in GLOBAL_UNICAST and address.is_global
    return address.is_global and not address.is_multicast


def may_reach(written: str, allowed: Iterable[str]) -> bool:
    address = ip_address(written)
    return is_public(address) or any(address in ip_network(each) for each in allowed)


def connect(host: str, port: int, allowed: Iterable[str], timeout: float) -> socket.socket:
    """The name is looked up once, so the address that is judged is the one connected to."""
    found = [str(info[4][0]) for info in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    if not all(may_reach(address, allowed) for address in found):
        raise DataError(f"{host} is a private address, and this site fetches only public ones.")
    *first, last = found[:4]
    for address in first:
        try:
            return socket.create_connection((address, port), timeout / len(found[:4]))
        except OSError:
            continue
    return socket.create_connection((last, port), timeout)
