"""What `teach` listens on and prints. The adapters and the socket are pretend ones."""

import errno
import socket
import sys
from ipaddress import IPv4Interface
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil
import pytest
from typer.testing import CliRunner

from scopa_learn.app.environment import ADDRESS_VARIABLE
from scopa_learn.cli import main as cli
from scopa_learn.coach.service import pool
from scopa_learn.hosts.teach import network
from scopa_learn.hosts.voila import address, run


@pytest.fixture
def adapters(monkeypatch):
    adapters = {"lo": "127.0.0.1"}

    def entries():
        places = {name: IPv4Interface(ip if "/" in ip else f"{ip}/24") for name, ip in adapters.items()}
        return {
            name: [SimpleNamespace(family=socket.AF_INET, address=str(place.ip), netmask=str(place.netmask))]
            for name, place in places.items()
        }

    monkeypatch.setattr(psutil, "net_if_addrs", entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})
    return adapters


@pytest.fixture
def teach(monkeypatch, tmp_path, adapters):
    """Runs the command, and gives its result with the host that was bound and the server's options."""
    seen = {"hosts": []}

    def bind(port, host, *family, **options):
        seen["hosts"].append(host)
        if host == "192.168.9.9":
            raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
        listener = MagicMock()
        listener.__enter__.return_value = listener
        listener.getsockname.return_value = host, port
        return [listener]

    def serve(notebook, *listeners, **options):
        seen.update(options)
        options["on_ready"]()

    monkeypatch.setattr(address, "bind_sockets", bind)
    monkeypatch.setattr(run, "serve", serve)
    monkeypatch.setattr("scopa_learn.cli.serve.on_enter", lambda act: act())
    monkeypatch.setattr("scopa_learn.cli.serve.KernelForker", MagicMock())
    monkeypatch.setattr(pool, "CoachPool", MagicMock())
    command = ["teach", "--no-browser", "--data-dir", str(tmp_path)]
    return lambda *options: (CliRunner().invoke(cli.app, [*command, *options]), seen)


def test_the_wifi_is_preferred_to_virtual_and_unplugged_adapters(adapters):
    adapters["docker0"], adapters["Ethernet 2"] = "172.17.0.1", "192.168.56.1"
    adapters["unplugged"], adapters["eth0"], adapters["wlan0"] = "192.168.0.2", "169.254.3.4", "10.1.2.3"
    assert network.local_addresses() == ["10.1.2.3", "169.254.3.4", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("name", "ip"),
    [
        ("bridge100", "192.168.64.1"),
        ("lxcbr0", "10.0.3.1"),
        ("Local Area Connection* 2", "192.168.137.1"),
        ("a name that nobody has met", "192.168.99.1"),
        ("Ethernet 3", "192.168.250.7/32"),
        ("ZeroTier One [8056c2e21c]", "192.168.191.12"),
    ],
)
@pytest.mark.parametrize("real", ["172.20.4.17/16", "193.204.7.40"])
def test_a_virtual_adapter_is_never_the_first_choice(adapters, name, ip, real):
    adapters.update({name: ip, "en0": real})
    assert network.likeliest_address() == real.partition("/")[0]


def test_by_default_pupils_use_the_network_and_the_teacher_loopback(teach, adapters):
    adapters.update(wlan0="192.168.1.20", eth0="10.0.0.5")
    result, seen = teach()
    assert seen["hosts"] == ["192.168.1.20", "127.0.0.1"]
    assert seen["environment"][ADDRESS_VARIABLE] == "http://192.168.1.20:8740"
    assert (seen["limits"].expected, seen["limits"].pupils) == (32, 60)
    for text in ("http://127.0.0.1:8740/teacher/", "http://192.168.1.20:8740/\n", "these: 10.0.0.5"):
        assert text in result.output


def test_host_chooses_the_one_address(teach, adapters):
    adapters.update(wlan0="192.168.1.20", eth0="10.0.0.5")
    result, seen = teach("--host", "10.0.0.5", "--port", "9000")
    assert seen["hosts"] == ["10.0.0.5", "127.0.0.1"]
    assert result.output.count("http://10.0.0.5:9000/") == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize(
    ("limits", "raised"),
    [((256, 2**40), (10_240, 2**40)), ((256, 4096), (4096, 4096)), ((20_000, 20_000), None)],
)
def test_the_open_file_limit_is_raised_as_far_as_allowed_and_never_lowered(monkeypatch, limits, raised):
    calls = []
    monkeypatch.setattr("resource.getrlimit", lambda which: limits)
    monkeypatch.setattr("resource.setrlimit", lambda which, new: calls.append(new))
    run.allow_more_open_files()
    assert calls == ([raised] if raised else [])


def test_a_computer_on_no_network_says_so(teach):
    assert "on no network" in teach()[0].output


def test_an_address_of_another_computer_is_a_plain_error(teach):
    result, _seen = teach("--host", "192.168.9.9")
    assert result.exit_code == 1
    assert "192.168.9.9 is not an IPv4 address of this computer" in result.output
