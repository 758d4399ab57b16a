"""The addresses at which other devices may find this computer. Nothing is sent to learn them."""

import re
import socket
from ipaddress import IPv4Interface, IPv4Network

import psutil

from scopa_learn.hosts.voila.address import LOOPBACK

EVERY_INTERFACE = "0.0.0.0"

# Adapters of containers, virtual machines and VPNs, which a pupil's phone cannot reach.
_VIRTUAL = re.compile(
    "br-|bridge|cni|docker|flannel|ham|incus|ipsec|lx[cd]|mpqemu|podman|ppp|tap|tun|utun|vbox|veth|virbr|vm|vnic"
    "|waydroid|wg|zt|.*(bluetooth|tailscale|virtual|vpn|wireguard|zerotier)",
    re.IGNORECASE,
)
_USUAL_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def local_addresses() -> list[str]:
    """This computer's addresses, the likeliest first. Empty if it is on no network."""
    states = psutil.net_if_stats()
    found = [
        (adapter, IPv4Interface(f"{entry.address}/{entry.netmask or 24}"))
        for adapter, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and (adapter not in states or states[adapter].isup)
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return [str(place.ip) for _adapter, place in found if not place.ip.is_loopback]


def likeliest_address() -> str:
    return next(iter(local_addresses()), LOOPBACK)


def addresses_to_serve(host: str) -> list[str]:
    """The address that pupils are given, and loopback for the teacher. Raises OSError for an unknown name."""
    address = socket.gethostbyname(host)
    return [address] if address in {LOOPBACK, EVERY_INTERFACE} else [address, LOOPBACK]


def _unlikeliness(adapter: str, place: IPv4Interface) -> tuple[int, ...]:
    # Whatever its adapter is called, a computer has the router's address on a network that it made for
    # itself, and is alone on a VPN's.
    is_own_network = place.network.num_addresses <= 4 or place.ip == place.network[1]
    doubts = is_own_network + bool(_VIRTUAL.match(adapter))
    return doubts, place.ip.is_link_local, *(place.ip not in network for network in _USUAL_NETWORKS)
