"""A `.local` name for this computer. With Private Relay, Safari's sockets need a name."""

import asyncio
import hashlib
import logging
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import zeroconf
from zeroconf.asyncio import AsyncZeroconf

from parlour.server.startup.own_address import Site, only_this_computer

_SECONDS_BETWEEN_LOOKS = 10

log = logging.getLogger("parlour")


def local_name(host: str, site: Site) -> str | None:
    """None unless phones come over a home network. It is the same after a restart."""
    address = _home_address(site)
    if only_this_computer(host) or address is None:
        return None
    # Loopback is only a laptop that has not joined the Wi-Fi yet.
    if address.is_loopback and site.fixed:
        return None
    # The computer's own name is often its owner's, and may be taken.
    seed = f"{socket.gethostname()}:{site.port}".encode(errors="replace")
    return f"parlour-{hashlib.sha256(seed).hexdigest()[:4]}.local"


async def announce(name: str, site: Site) -> None:
    """Answer to the name, and follow the computer from one network to the next."""
    while True:
        address = _home_address(site)
        try:
            if address and not address.is_loopback:
                async with AsyncZeroconf(interfaces=[str(address)]) as responder:
                    await responder.async_register_service(
                        _service(name, address, site.port), allow_name_change=True
                    )
                    await _until_it_leaves(address, site)
        except (OSError, RuntimeError, zeroconf.Error) as error:
            log.warning("%s is not announced: %s", name, type(error).__name__)
        await _until_it_leaves(address, site)


def _service(name: str, address: IPv4Address, port: int) -> zeroconf.ServiceInfo:
    kind = "_http._tcp.local."
    return zeroconf.ServiceInfo(
        kind,
        f"{name.removesuffix('.local')}.{kind}",
        port,
        addresses=[address.packed],
        server=f"{name}.",
    )


async def _until_it_leaves(address: IPv4Address | None, site: Site) -> None:
    while True:
        if _home_address(site) != address:
            return
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


def _home_address(site: Site) -> IPv4Address | None:
    try:
        address = IPv4Address(urlsplit(site.url).hostname)
    except ValueError:
        return None
    return address if address.is_private else None
