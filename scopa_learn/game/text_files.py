"""The text of a file, in whichever encoding an editor or a spreadsheet saved it."""

import codecs
import re

# Windows, Macintosh and MS-DOS. A few lines are too little for a general detector.
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_LIKELY = re.compile("[a-z][àèéìòù]|[A-Z][ÀÈÉÌÒÙ]|\u2019")


def decode_text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if 0 in data[:2]:  # UTF-16 without its mark
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        readings = (data.decode(code_page, "replace") for code_page in _CODE_PAGES)
        return max(readings, key=lambda text: len(_LIKELY.findall(text)))
