import json
import struct
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1

from scopa_learn.hosts.voila import throttle
from scopa_learn.hosts.voila.messages import BURST, PER_SECOND, MessageLimit, is_acceptable
from scopa_learn.widgets.screen import MAX_PIECES, MAX_TEXT

CLICK = {"comm_id": "c", "data": {"method": "custom", "content": "click"}}


def message(kind="comm_msg", content=CLICK, **changes):
    header = {"msg_id": "m", "msg_type": kind}
    return {
        "channel": "shell",
        "header": header,
        "parent_header": {},
        "metadata": {},
        "content": content,
    } | changes


def binary(message, *buffers):
    parts = [
        json.dumps(message[part]).encode() for part in ("header", "parent_header", "metadata", "content")
    ]
    return serialize_msg_to_ws_v1([*parts, *buffers], message["channel"])


@pytest.mark.parametrize("frame", [json.dumps, binary, lambda message: binary(message, b"\xff\x00")])
@pytest.mark.parametrize(
    ("sent", "accepted"),
    [
        (message(), True),
        (message("kernel_info_request", {}), True),
        (message("comm_open", {"comm_id": "c", "target_name": "jupyter.widget.control"}), True),
        (message("comm_close", {"comm_id": "c"}), True),
        (message("comm_open", {"comm_id": "c", "target_name": "jupyter.widget"}), False),
        (message("execute_request", {"code": "1"}), False),
        (message("shutdown_request", {}), False),
        (message("kernel_info_request", {}, channel="control"), True),
        (message("kernel_info_request", {}, channel="stdin"), False),
        (message("shutdown_request", {}, channel="control"), False),
        (message(channel="control"), False),
        (message(content={"comm_id": "c", "data": 7}), False),
        (message(content={**CLICK, "comm_id": []}), False),
        (message(content=[]), False),
        (message(metadata=None), False),
        (message(header={"msg_type": "comm_msg"}), False),
        (message(header={"msg_id": "m", "msg_type": "comm_msg", "subshell_id": "s"}), False),
    ],
)
def test_only_what_widgets_send_gets_through(frame, sent, accepted):
    assert is_acceptable(frame(sent)) is accepted


@pytest.mark.parametrize(
    "frame",
    ["", "null", "[]", "[" * 100_000, b"", b"\xff" * 64, struct.pack("<2Q", 1, 16), binary(message())[:-1]],
    ids=range(8),
)
def test_garbage_is_refused(frame):
    assert not is_acceptable(frame)


@given(st.binary() | st.text())
def test_noise_is_refused_without_an_error(frame):
    assert not is_acceptable(frame)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def test_a_held_key_and_the_largest_upload_meet_no_limit(clock):
    limit = MessageLimit()
    for _letter in range(MAX_TEXT):
        clock.now += 1 / 50
        assert limit.pause_after("typist", b"x" * 1000) == 0
    for _piece in range(MAX_PIECES):
        assert limit.pause_after("uploader", b"x" * 500_000) == 0


@pytest.mark.parametrize(("size", "turns"), [(100, 1), (950_000, 10)])
def test_a_flood_is_slowed_by_its_size_and_slows_nobody_else(clock, size, turns):
    limit = MessageLimit()
    for _message in range(1000):
        clock.now += limit.pause_after("flooded", b"x" * size)
    assert clock.now == pytest.approx((1000 * turns - BURST) / PER_SECOND, abs=0.1)
    assert limit.pause_after("another", b"x") == 0
