"""The addresses at which other devices may find this computer. Nothing is sent to learn them."""

import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

EVERY_INTERFACE = "0.0.0.0"

# Adapters of containers, virtual machines and VPNs, which a pupil's phone cannot reach.
_VIRTUAL = (
    "br-",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
)
_USUAL_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUALBOX = IPv4Network("192.168.56.0/24")  # Windows calls its adapter plain "Ethernet 2"


def local_addresses() -> list[str]:
    """The likeliest first. Empty if this computer is on no network."""
    states = psutil.net_if_stats()
    found = [
        (adapter, IPv4Address(entry.address))
        for adapter, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and (adapter not in states or states[adapter].isup)
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return [str(address) for _adapter, address in found if not address.is_loopback]


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    is_virtual = adapter.lower().startswith(_VIRTUAL) or address in _VIRTUALBOX
    return is_virtual, address.is_link_local, *(address not in network for network in _USUAL_NETWORKS)
