"""Whether the accents in a text file may have been misread: a short text can fit several encodings."""

import re
import unicodedata
from typing import NamedTuple

from scopa_learn.text_files import CODE_PAGES

_ACCENTED = re.compile(r"[^\s,;|\"]+")
_USUAL = "cp1252"  # any other is beyond doubt only if no Western reading makes sense
_WESTERN = (_USUAL, "mac_roman", "cp850")


class Spelling(NamedTuple):
    """How a file's accented words read in one encoding."""

    encoding: str
    words: list[str]  # those that are not plain ASCII


def spellings(data: bytes, text: str) -> tuple[list[Spelling], bool]:
    """The reading that gave `text`, then the others that make sense; and whether the first is beyond doubt.

    There are none for a file in Unicode.
    """
    readings = {encoding: data.decode(encoding, "replace") for encoding in CODE_PAGES}
    used = next((encoding for encoding, reading in readings.items() if reading == text), None)
    if used is None or text.isascii():
        return [], True
    chosen = Spelling(used, _accented(text))
    others: list[Spelling] = []
    for encoding, reading in readings.items():
        words = _accented(reading)
        if all(map(_makes_sense, words)) and all(words != other.words for other in (chosen, *others)):
            others.append(Spelling(encoding, words))
    has_rival = used != _USUAL and any(other.encoding in _WESTERN for other in others)
    return [chosen, *others], not others or (all(map(_makes_sense, chosen.words)) and not has_rival)


def _accented(text: str) -> list[str]:
    return list(dict.fromkeys(word for word in _ACCENTED.findall(text[:100_000]) if not word.isascii()))


def _makes_sense(word: str) -> bool:
    """Whether a word is in one alphabet and not all accents, with no symbol or accent in the wrong case."""
    letters = [letter for letter in word if letter.isalpha() and letter not in "ªº"]
    alphabets = {unicodedata.name(letter, "").partition(" ")[0] for letter in letters}
    is_all_accents = alphabets == {"LATIN"} and len(letters) > 2 and not any(map(str.isascii, letters))
    inside = word.strip("•«»\u201c\u201d.:!?()")
    is_signed = any(not (sign.isascii() or sign.isalpha() or sign in "\u2019°\u2013") for sign in inside)
    cases = "".join(
        ("aA" if sign.isascii() else "éÉ")[sign.isupper()] if sign.isalpha() else " " for sign in word
    )
    is_out_of_case = bool(re.search("[aé]É|AAé|AÉa", cases))
    is_rare = bool(re.search("[þðÞ]|ý.|ÿ", word))  # which is how Turkish letters come out, and a Mac's ò
    return len(alphabets) < 2 and not (is_all_accents or is_signed or is_out_of_case or is_rare)
