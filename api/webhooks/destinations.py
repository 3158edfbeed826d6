"""Where a webhook may be sent: public addresses, and the networks that the operator names."""

import asyncio
import socket
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import httpx

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network

LOOKUP_SECONDS = 5

_NAT64, _UNICAST = ip_network("64:ff9b::/96"), ip_network("2000::/3")
_NOT_PUBLIC = [
    ip_network(block)
    for block in (
        "192.0.0.0/24",  # protocol assignments, which some releases of Python call global
        "192.88.99.0/24",  # 6to4 relays
        "168.63.129.16/32",  # a cloud's own services, on an address that looks public
        "2001::/23",  # protocol assignments, Teredo among them
        "2002::/16",  # 6to4, which can wrap any IPv4 address
        "3fff::/20",  # documentation
    )
]
_lookups = ThreadPoolExecutor(8, "lookup")
"""Turns are decided on the loop's own threads, which a slow name server must not be able to fill."""


class Undeliverable(Exception):
    """Why, in a sentence that the hook's owner may read. It names no address, and quotes no reply."""


def read_url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text.strip())
        valid = (
            url.scheme in ("https", "http")
            and url.host
            and 0 < (443 if url.port is None else url.port) < 2**16
        )
    except (httpx.InvalidURL, ValueError):
        valid = False
    if not valid:
        raise Undeliverable("This is not a URL such as https://example.org/hook.")
    if url.userinfo:
        raise Undeliverable("The URL may not hold a user name or a password.")
    return url


def _unwrapped(address: Address) -> Address:
    """The IPv4 address that an IPv6 address stands for, if it does."""
    if isinstance(address, IPv6Address) and (address.ipv4_mapped or address in _NAT64):
        return IPv4Address(address.packed[-4:])
    return address


def is_public(address: Address) -> bool:
    address = _unwrapped(address)
    unicast = address in _UNICAST if isinstance(address, IPv6Address) else not address.is_multicast
    return unicast and address.is_global and not any(address in block for block in _NOT_PUBLIC)


def permitted(addresses: Iterable[Address], scheme: str, networks: Sequence[Network]) -> list[Address]:
    """Those of a host's addresses that may be connected to, if any may."""
    named = {each: any(_unwrapped(each) in network for network in networks) for each in addresses}
    if allowed := [each for each in named if named[each] or (is_public(each) and scheme == "https")]:
        return allowed
    if any(map(is_public, named)):
        raise Undeliverable("Use https: plain http would show the seat's secrets to the networks between.")
    raise Undeliverable("The host's address is not public, and the server's operator has not allowed it.")


def look_up(host: str) -> list[Address]:
    return [ip_address(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


async def addresses_of(url: httpx.URL, networks: Sequence[Network]) -> list[Address]:
    """Connect to these, and never to the name, which may resolve otherwise the next time."""
    try:
        async with asyncio.timeout(LOOKUP_SECONDS):
            found = await asyncio.get_running_loop().run_in_executor(_lookups, look_up, url.raw_host.decode())
    except (OSError, ValueError):
        raise Undeliverable("The host's name could not be resolved.") from None
    return permitted(found, url.scheme, networks)
