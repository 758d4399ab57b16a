"""Which websocket messages from a page may reach its kernel, and how fast."""

import json
import struct
from itertools import pairwise
from typing import Any

from scopa_learn.hosts.voila.throttle import Throttle

# A key held down until its field is full stays within the burst, and so does the largest upload.
BURST = 300
PER_SECOND = 20
_BYTES_A_TURN = 100_000

_PARTS = ("header", "parent_header", "metadata", "content")
_WORD = 8


class MessageLimit:
    """Each kernel's allowance of messages, shared by all its sockets."""

    def __init__(self) -> None:
        self._throttle = Throttle(BURST, 1 / PER_SECOND)

    def pause_after(self, kernel_id: str, frame: str | bytes) -> float:
        """Count a message, and say for how many seconds no other should be read."""
        self._throttle.count(kernel_id, 1 + len(frame) // _BYTES_A_TURN)
        return self._throttle.wait(kernel_id)


def is_acceptable(frame: str | bytes) -> bool:
    """True for a well-formed message of a kind that the page sends. Never raises."""
    try:
        message = json.loads(frame) if isinstance(frame, str) else _unpack(frame)
        if not _is_well_formed(message):
            return False
        channel, kind = message["channel"], message["header"]["msg_type"]
        if channel == "control":
            return bool(kind == "kernel_info_request")  # the page's check that its socket still carries
        return channel == "shell" and _is_for_widgets(kind, message["content"])
    except (ValueError, LookupError, TypeError, RecursionError, struct.error):
        return False


def _unpack(frame: bytes) -> dict[str, Any]:
    """Read Jupyter's binary framing: a count, that many offsets, the channel, four parts, any buffers.

    Jupyter's own reader trusts the count, so eight stray bytes can keep it busy for ever.
    """
    (count,) = struct.unpack_from("<Q", frame)
    if count > len(frame) // _WORD:
        raise ValueError("more offsets than bytes")
    offsets = struct.unpack_from(f"<{count}Q", frame, _WORD)
    channel, *parts = (frame[start:end].decode() for start, end in pairwise(offsets[: len(_PARTS) + 2]))
    return {"channel": channel, **dict(zip(_PARTS, map(json.loads, parts), strict=True))}


def _is_well_formed(message: Any) -> bool:
    return (
        all(isinstance(message[part], dict) for part in _PARTS)
        and isinstance(message["header"]["msg_id"], str)
        and message["header"].get("subshell_id") is None  # would run widget code in a second thread
    )


def _is_for_widgets(kind: object, content: dict[str, Any]) -> bool:
    match kind, content:
        case "kernel_info_request" | "comm_info_request", _:
            return True
        # Any other target would let the page create widgets in the kernel.
        case "comm_open", {"comm_id": str(), "target_name": "jupyter.widget.control"}:
            return True
        case "comm_msg", {"comm_id": str(), "data": {"method": str()}}:
            return True
        case "comm_close", {"comm_id": str()}:
            return True
    return False
