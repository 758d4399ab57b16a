"""The hand-ins in a teacher's files: pupils' own, exported chats, saved e-mails, or a zip of them."""

import email
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from scopa_learn.game import ScopaError
from scopa_learn.homework.hand_in import MOST_PASTED, BrokenHandIn, HandIn, find_hand_ins
from scopa_learn.i18n import _
from scopa_learn.text_files import WESTERN, decode_text

MOST_FILES = 200
MOST_MEGABYTES = 8  # in all the files together, and in the text of a zip
MOST_BYTES = MOST_MEGABYTES * 1_000_000
_TEXTS = (".txt", ".eml", ".html", ".json", ".csv")  # in a zip, where a chat's pictures are too
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def hand_ins_in(name: str, data: bytes) -> list[HandIn | BrokenHandIn]:
    """Raises a `ScopaError` if the file has none, cannot be read or is past a limit."""
    files = _unzipped(data) if data.startswith(b"PK\x03\x04") else [(name, data)]
    parts = [part for file in files for part in islice(_parts(*file), MOST_FILES)]
    texts = [decode_text(part, WESTERN) for part in parts]
    if any(len(text) > MOST_PASTED for text in texts):
        raise ScopaError(_("It is not text, or has over {most} characters.").format(most=MOST_PASTED))
    if found := [each for text in texts for each in find_hand_ins(text)]:
        return found
    raise ScopaError(_("No hand-in was found in it. From a document, copy the text and paste it."))


def _unzipped(data: bytes) -> list[tuple[str, bytes]]:
    problem = _("This zip cannot be opened. Unpack it, and choose the files in it.")
    with suppress(*_ZIP_FAULTS), zipfile.ZipFile(io.BytesIO(data)) as archive:
        texts = [each for each in archive.infolist() if each.filename.lower().endswith(_TEXTS)]
        if len(texts) > MOST_FILES or sum(each.file_size for each in texts) > MOST_BYTES:
            problem = _("A zip can hold up to {files} text files, of {size} MB in all.")
            problem = problem.format(files=MOST_FILES, size=MOST_MEGABYTES)
        elif all(each.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in texts):
            # Asking for no more than the stated size bounds a file that lies about it.
            return [(each.filename, archive.open(each).read(each.file_size)) for each in texts]
    raise ScopaError(problem)


def _parts(name: str, data: bytes) -> Iterator[bytes]:
    """A file's content, or an e-mail's texts and attached hand-ins."""
    if not name.lower().endswith(".eml"):
        yield data
        return
    try:
        parts = list(email.message_from_bytes(data).walk())
    except RecursionError:
        parts = []
    for part in parts:
        is_text = part.get_content_maintype() == "text" or (part.get_filename() or "").endswith(_TEXTS)
        if is_text and isinstance(content := part.get_payload(decode=True), bytes):
            yield content
