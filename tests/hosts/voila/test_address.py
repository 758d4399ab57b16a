import socket

import pytest

from scopa_learn.hosts.voila import address


def test_a_second_server_finds_another_port_on_loopback():
    with address.listen(None) as first, address.listen(None) as second:
        assert first.getsockname()[0] == second.getsockname()[0] == "127.0.0.1"
        assert address.url_of(first) != address.url_of(second)


def test_any_port_will_do_when_the_usual_ones_are_taken(monkeypatch):
    with address.listen(0) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(address, "USUAL_PORTS", [port])
        with address.listen(None) as listener:
            assert listener.getsockname()[1] != port


def test_a_class_listens_on_its_addresses_and_no_other():
    pupils, teacher = address.listen_at(0, ["127.0.0.2", "127.0.0.1"])
    with pupils, teacher:
        port = pupils.getsockname()[1]
        for host in ("127.0.0.2", "127.0.0.1"):
            socket.create_connection((host, port)).close()
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.3", port))


def test_no_address_is_kept_if_one_is_busy():
    with address.listen(0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(OSError, match="in use"):
            address.listen_at(port, ["127.0.0.2", "127.0.0.1"])
        address.listen(port, "127.0.0.2").close()
