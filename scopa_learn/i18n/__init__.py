"""Every text that a learner reads passes through here, at the moment it is shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from pathlib import Path
from string import Formatter

from scopa_learn.i18n.choosing import ENGLISH, LANGUAGES
from scopa_learn.i18n.italian import Italian
from scopa_learn.i18n.po import Catalog, read_catalog

__all__ = [
    "CATALOGS",
    "ENGLISH",
    "LANGUAGES",
    "N_",
    "Prose",
    "Text",
    "_",
    "as_written",
    "catalog_of",
    "decimal",
    "in_every_language",
    "joined",
    "language",
    "ngettext",
    "set_language",
]

CATALOGS = Path(__file__).parent.with_name("locale")
_GRAMMARS: dict[str, Formatter] = {"it": Italian()}

# One language a process is enough: each learner has a kernel of their own.
_language = ENGLISH


class Prose(str):
    """Text from a notebook. It knows its cell, so `_` can find it in that notebook's own catalog."""

    notebook: Path
    cell: str

    @classmethod
    def of(cls, notebook: Path, cell: str, text: str) -> Prose:
        prose = cls(text)
        prose.notebook, prose.cell = notebook, cell
        return prose

    def __str__(self) -> str:
        return self


class _Written(str):
    """Somebody's own words, which stay as they are even if one of our messages has the same."""

    def __str__(self) -> str:
        return self


class Text(str):
    """Words that keep how they are made, so that `str` always gives them in the language of now.

    Templates call `str`, so a page may keep a text across a switch of language. It is a `str`
    because programs use names and reasons as such. `+`, `format`, `joined` and `str` give a text
    again; an f-string or any other method of `str` gives fixed words.
    """

    _make: Callable[[], str]
    _language: str

    def __new__(cls, make: Callable[..., str], *arguments: object) -> Text:
        text = super().__new__(cls, make(*arguments))
        text._make, text._language = partial(make, *arguments), _language
        return text

    def __str__(self) -> str:
        return self if self._language == _language else Text(self._make)

    def __format__(self, spec: str) -> str:
        return format(str(self)[:], spec)

    def __add__(self, other: str) -> str:
        return joined("", [self, other]) if type(other) in (str, Text) else NotImplemented

    def __radd__(self, other: str) -> str:
        return joined("", [other, self])

    def format(self, *args: object, **blanks: object) -> str:
        """With its blanks filled by the language's grammar."""
        return Text(lambda: _GRAMMARS.get(_language, Formatter()).vformat(str(self), args, blanks))

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self)[:],)


def joined(separator: str, parts: Iterable[object]) -> str:
    """Like `separator.join(parts)`, but each part follows a switch of language."""
    kept = tuple(parts)
    return Text(lambda: str(separator).join(map(str, kept)))


def language() -> str:
    return _language


def set_language(language: str) -> None:
    """Switch to `language`, such as "it". English stands in for whatever has no translation."""
    global _language
    _language = language


def catalog_of(notebook: Path, language: str) -> Path:
    """A notebook's translation lies beside it."""
    return notebook.with_suffix(f".{language}.po")


def _(message: str) -> str:
    if isinstance(message, Text | _Written):
        return str(message)
    return Text(_translation, message) if message else ""


def as_written(text: str) -> str:
    """An author's text, such as a title, ready to show. Only a notebook's own catalog may translate it.

    Use it in place of `_` for whatever a user may have written: their "Coins" must not become "Denari".
    """
    return _(text) if isinstance(text, Prose | Text) else _Written(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return Text(lambda: _catalog(_language).get(("", singular), (singular, plural))[0 if count == 1 else -1])


def N_(message: str) -> str:
    """Mark a constant for extraction; `_` translates it when it is shown."""
    return message


def in_every_language(message: str) -> dict[str, str]:
    """For the server, which answers browsers of every language at once."""
    return {code: _catalog(code).get(("", message), (message,))[0] for code in LANGUAGES}


def decimal(number: float, spec: str = ".1f") -> str:
    """As `format` writes it, but with the language's decimal mark."""
    return Text(lambda: _GRAMMARS.get(_language, Formatter()).format_field(number, spec))


def _translation(message: str) -> str:
    if isinstance(message, Prose):
        forms = _lesson_catalog(message.notebook, _language).get((message.cell, message))
    else:
        forms = _catalog(_language).get(("", message))
    return forms[0] if forms else message


@cache
def _catalog(language: str) -> Catalog:
    paths = sorted((CATALOGS / language).glob("*.po"))
    return {key: forms for path in paths for key, forms in read_catalog(path).items()}


@lru_cache(maxsize=256)
def _lesson_catalog(notebook: Path, language: str) -> Catalog:
    return read_catalog(catalog_of(notebook, language))
