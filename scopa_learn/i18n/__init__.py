"""Translation. A text stays a value until it is shown, so a page follows a switch of language.

`_`, `ngettext` and `decimal` give a `Text`, and a notebook's own strings are `Prose`. Templates put both
into the language of the moment.

`_` is for the package's own messages, marked with it or with `N_`. Never pass it what a user wrote,
or their "Coins" would become "Denari".
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from pathlib import Path
from string import Formatter

from scopa_learn.i18n.italian import Italian
from scopa_learn.i18n.po import Catalog, read_catalog

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "it": "Italiano"}
CATALOGS = Path(__file__).parent.with_name("locale")
# Stands for a cell's id where the text is in a notebook's metadata. No cell can have it.
ABOUT = "(about)"
_GRAMMARS: dict[str, Formatter] = {"it": Italian()}

# One language a process is enough: each learner has a kernel of their own.
_language = ENGLISH


class Text(str):
    """What `make(*arguments)` returns. In another language, `str` calls it again.

    It is a `str` because programs use names and reasons as such. `+`, `format`, `joined` and `str`
    give a text again. An f-string or any other method of `str` gives fixed words.
    """

    _make: Callable[[], str]
    _language: str | None  # of the words that it holds

    def __new__(cls, make: Callable[..., str], *arguments: object) -> Text:
        text = super().__new__(cls, make(*arguments))
        text._make, text._language = partial(make, *arguments), _language
        return text

    def __str__(self) -> str:
        return self if self._language == _language else Text(self._make)

    def __format__(self, spec: str) -> str:
        return str.__format__(str(self)[:], spec)

    def __add__(self, other: str) -> str:
        is_words = type(other) is str or isinstance(other, Text)  # markup must do its own escaping
        return joined("", [self, other]) if is_words else NotImplemented

    def __radd__(self, other: str) -> str:
        return joined("", [other, self]) if isinstance(other, str) else NotImplemented

    def format(self, *args: object, **blanks: object) -> str:
        """The text with its blanks filled, by the grammar of whichever language it is shown in."""
        return Text(_filled, self, args, blanks)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self)[:],)


class Prose(Text):
    """A string from a notebook's cell. It equals what its author wrote, and `str` gives its translation.

    Only the catalog beside that notebook can translate it.
    """

    def __new__(cls, notebook: Path, cell: str, text: str) -> Prose:
        prose = str.__new__(cls, text)
        # The map shows every lesson's title, and would be slow to parse each whole catalog for it.
        only = ABOUT if cell == ABOUT else ""
        prose._make = lambda: _notebook_catalog(notebook, _language, only).get((cell, text), (text,))[0]
        prose._language = None
        return prose


def joined(separator: str, parts: Iterable[object]) -> str:
    """Like `separator.join(parts)`, but each part follows a switch of language."""
    kept = tuple(parts)
    return Text(lambda: str(separator).join(map(str, kept)))


def language() -> str:
    """The code of the language in use, such as "en"."""
    return _language


def set_language(language: str) -> None:
    """Switch to `language`, such as "it". English stands in for whatever has no translation."""
    global _language
    _language = language


def catalog_of(notebook: Path, language: str) -> Path:
    """The path of a notebook's translation, which lies beside it."""
    return notebook.with_suffix(f".{language}.po")


def _(message: str) -> str:
    """One of the package's messages, as a `Text`."""
    if isinstance(message, Text):
        return str(message)
    return Text(_translation, message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that suits `count`, as a `Text`."""
    return Text(lambda: _catalog(_language).get(("", singular), (singular, plural))[0 if count == 1 else -1])


def N_(message: str) -> str:
    """Mark a constant for extraction; `_` translates it when it is shown."""
    return message


def in_every_language(message: str) -> dict[str, str]:
    """A message by language code, for the server, which answers browsers of every language at once."""
    return {code: _catalog(code).get(("", message), (message,))[0] for code in LANGUAGES}


def decimal(number: float, spec: str = ".1f") -> str:
    """A number as `format` writes it, but with the language's decimal mark."""
    return Text(lambda: _GRAMMARS.get(_language, Formatter()).format_field(number, spec))


def _translation(message: str) -> str:
    return _catalog(_language).get(("", message), (message,))[0]


def _filled(text: Text, args: tuple[object, ...], blanks: dict[str, object]) -> str:
    words, grammar = str(text)[:], _GRAMMARS.get(_language)
    return grammar.vformat(words, args, blanks) if grammar else words.format(*args, **blanks)


def compiled_catalog(language: str) -> bytes:
    """What may take the place of a language's folder of .po files, as LANGUAGE.json. It loads far sooner."""
    return json.dumps([[*key, *forms] for key, forms in _catalog(language).items()]).encode()


@cache
def _catalog(language: str) -> Catalog:
    if (compiled := CATALOGS / f"{language}.json").exists():
        return {(context, text): tuple(forms) for context, text, *forms in json.loads(compiled.read_bytes())}
    paths = sorted((CATALOGS / language).glob("*.po"))
    return {key: forms for path in paths for key, forms in read_catalog(path).items()}


@lru_cache(maxsize=256)
def _notebook_catalog(notebook: Path, language: str, context: str) -> Catalog:
    return read_catalog(catalog_of(notebook, language), context)
