"""The address at which phones can reach this computer."""

import re
import time
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::", "")

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|bridge|tun|tap|utun|wg|ppp|ipsec|zt)"
    r"|virtual|vmware|hyper-v|vpn|tailscale|wireguard|wintun|zerotier|nordlynx|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_SECONDS_BETWEEN_LOOKS = 10


def best_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """Of these interface names and IPv4 addresses, the likeliest to be on the home network."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, bool, bool, bool, int]:
        name, address = interface[0], IPv4Address(interface[1])
        ranks = (rank for rank, network in enumerate(_HOME_NETWORKS) if address in network)
        return (
            address.is_loopback,
            address.is_link_local,
            bool(_VIRTUAL.search(name)),
            not _WIRELESS.search(name),
            next(ranks, len(_HOME_NETWORKS)),
        )

    return min(interfaces, key=unlikeliness, default=("", "127.0.0.1"))[1]


def web_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def only_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Site:
    """Where invitations point. It looks again now and then, as a laptop changes networks."""

    def __init__(self, host: str, port: int, public_url: str | None) -> None:
        self.port = port
        self.fixed = public_url or (None if host in EVERY_INTERFACE else web_address(host, port))
        self._found, self._look_at = "", 0.0

    @property
    def url(self) -> str:
        if self.fixed is None and time.monotonic() >= self._look_at:
            self._found = web_address(best_address(_interfaces()), self.port)
            self._look_at = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        return self.fixed or self._found

    def link(self, code: str) -> str:
        return self.url + code


def _interfaces() -> list[tuple[str, str]]:
    addresses = ((a.nice_name, ip.ip) for a in ifaddr.get_adapters() for ip in a.ips)
    return [(name, address) for name, address in addresses if isinstance(address, str)]
