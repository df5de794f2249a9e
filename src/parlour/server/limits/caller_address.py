"""Where a request comes from. Forwarded headers count only from a proxy that was named."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web

from parlour.engine import Refused
from parlour.server.http import CONFIG


def address_of(request: web.Request) -> str:
    """The caller's address or, in IPv6, its network, since one home has a whole network."""
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    address = _parsed(request.remote or "")
    while forwarded and _is_proxy(request, address):
        address = _parsed(forwarded.pop()) or address
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


def check_origin(request: web.Request) -> None:
    """Refuse a socket that another site's page has opened. Only browsers send an origin."""
    if (origin := request.headers.get("Origin")) is None:
        return
    ours = {request.host, urlsplit(request.app[CONFIG].public_url or "").netloc}
    if _is_proxy(request, _parsed(request.remote or "")):
        ours.add(request.headers.get("X-Forwarded-Host", ""))
    if origin.partition("://")[2].lower() not in {host.lower() for host in ours if host}:
        raise Refused("wrong_origin")


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_proxy(request: web.Request, address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in proxy for proxy in request.app[CONFIG].proxies)
