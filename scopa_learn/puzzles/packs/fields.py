"""The values of one table in a pack, each checked as it is taken."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import filterfalse

from scopa_learn.game import Cards, Rules, ScopaError
from scopa_learn.game.setup import MAX_COUNT
from scopa_learn.game.typed import read_filed_cards
from scopa_learn.game.words import quoted
from scopa_learn.i18n import _, joined

LONGEST_TITLE, LONGEST_TEXT = 80, 2000


class PackError(ScopaError):
    """A pack that is refused. The message names the puzzle and the cause."""


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Put `place` before the message of any fault."""
    try:
        yield
    except ScopaError as error:
        raise PackError(joined(": ", [place, str(error)])) from error


class PackFields:
    """The values of a TOML table. A misspelt name is refused, as it would quietly change the position."""

    def __init__(self, table: Mapping[str, object], known: Sequence[str]) -> None:
        self._values: dict[str, object] = {}
        for typed, value in table.items():
            name = re.sub(r"[\s-]+", "_", typed.strip().lower())
            if name not in known:
                raise PackError(_unknown(typed, get_close_matches(name[:40], known, 1), known))
            if name in self._values:
                raise PackError(_("{name} is given twice.").format(name=quoted(name)))
            self._values[name] = value

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def get(self, name: str, default: object) -> object:
        return self._values.get(name, default)

    def word(self, name: str) -> str:
        """The value in small letters, to compare with a keyword."""
        typed = unicodedata.normalize("NFKC", str(self._values.get(name, "")))
        return " ".join(typed.lower().split()).removesuffix(".")

    def line(self, name: str) -> str:
        with blaming(name):
            return read_title(_as_text(self._values.get(name, "")))

    def text(self, name: str) -> str:
        with blaming(name):
            return read_text(_as_text(self._values.get(name, "")))

    def cards(self, name: str, rules: Rules) -> Cards:
        with blaming(name):
            return _as_cards(self._values.get(name, ""), rules)

    def hands(self, name: str, rules: Rules) -> tuple[Cards, ...]:
        count = rules.players - 1
        given = self._values.get(name, [""] * count)
        hands = given if isinstance(given, list | tuple) else [given]
        with blaming(name):
            if count == 1:
                return (_as_cards(hands, rules),)
            if len(hands) != count:
                cause = _('List {count} hands, in playing order after yours. Write "" for a hidden one.')
                raise PackError(cause.format(count=count))
            return tuple(_as_cards(hand, rules) for hand in hands)

    def choices(self, name: str, known: Sequence[str]) -> tuple[int, ...]:
        """The places in `known` of the words given, as a list or in one text."""
        given = self._values.get(name, [])
        with blaming(name):
            text = " ".join(map(_as_text, given if isinstance(given, list | tuple) else [given]))
            words = set(unicodedata.normalize("NFKC", text).lower().replace(",", " ").split())
            if not words <= set(known):
                raise PackError(_("Write any of: {known}.").format(known=", ".join(known)))
        return tuple(place for place, word in enumerate(known) if word in words)

    def number(self, name: str) -> int | None:
        with blaming(name):
            return _as_number(self._values[name]) if name in self else None

    def numbers(self, name: str, count: int) -> tuple[int, ...]:
        given = self._values.get(name, [0] * count)
        with blaming(name):
            if isinstance(given, str):  # "9-7"
                given = re.split(r"\s*[-\N{EN DASH},]\s*", given.strip())
            if not isinstance(given, list | tuple) or len(given) != count:
                cause = _("Give {count} numbers, yours first, as in {example}.")
                raise PackError(cause.format(count=count, example=[1] + [0] * (count - 1)))
            return tuple(map(_as_number, given))


def read_title(typed: str) -> str:
    return read_text(" ".join(typed.split()), LONGEST_TITLE)


def read_text(typed: str, longest: int = LONGEST_TEXT) -> str:
    """With plain spaces and line ends, and no control characters."""
    lines = unicodedata.normalize("NFC", typed).splitlines()
    text = "\n".join("".join(filterfalse(_is_control, " ".join(line.split()))) for line in lines).strip()
    if len(text) > longest:
        raise PackError(_("That text is too long: it can have up to {most} characters.").format(most=longest))
    return text


def _unknown(typed: str, near: Sequence[str], known: Sequence[str]) -> str:
    name = quoted(typed)
    if near:
        return _("{name} is not known. Did you mean {other}?").format(name=name, other=quoted(near[0]))
    return _("{name} is not known here. These are: {known}.").format(name=name, known=", ".join(known))


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs")


def _as_text(value: object) -> str:
    if not isinstance(value, str):
        raise PackError(_('Write it between quotation marks, as in "7d 3c".'))
    return value


def _as_cards(value: object, rules: Rules) -> Cards:
    parts = value if isinstance(value, list | tuple) else [value]
    return Cards.of(read_filed_cards(", ".join(filter(None, map(_as_text, parts))), rules))


def _as_number(value: object) -> int:
    if isinstance(value, str) and re.fullmatch("[0-9]{1,4}", value.strip()):
        return int(value)
    if type(value) is not int or not 0 <= value <= MAX_COUNT:
        raise PackError(_("It must be a whole number from 0 to {most}.").format(most=MAX_COUNT))
    return value
