"""Data as capital letters and digits, which no chat app takes for formatting and a QR code holds densely.

The letters are the base 32 of a length (2 bytes), a checksum (4 bytes) and that length of deflated JSON.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from struct import Struct

MOST_UNPACKED = 400_000  # bytes of JSON
_HEAD = Struct(">HI")
_RAW = -zlib.MAX_WBITS  # no header of zlib's own


class CutShort(ValueError):
    """The end of the letters is missing."""


class Garbled(ValueError):
    """The letters are not as `seal` wrote them."""


def seal(value: object) -> str:
    """Raises `OverflowError` for a value that is too large to be read back."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
    packed = zlib.compress(text, 9, _RAW)
    if len(text) > MOST_UNPACKED or len(packed) >= 2**16:
        raise OverflowError
    return b32encode(_HEAD.pack(len(packed), zlib.crc32(packed)) + packed).decode().rstrip("=")


def unseal(text: str) -> object:
    """The value that `text` begins with. Case, and all that is not one of the letters, are ignored."""
    letters = re.sub("[^A-Z2-7]", "", text.upper())
    data = b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    if len(data) < _HEAD.size:
        raise CutShort
    length, checksum = _HEAD.unpack_from(data)
    if len(packed := data[_HEAD.size :][:length]) < length:
        raise CutShort
    if zlib.crc32(packed) != checksum:
        raise Garbled
    try:
        return json.loads(zlib.decompressobj(_RAW).decompress(packed, MOST_UNPACKED))
    except (zlib.error, ValueError, RecursionError) as error:
        raise Garbled from error
