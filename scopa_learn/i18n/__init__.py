"""Every text that a learner reads passes through here, at the moment it is shown."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from pathlib import Path
from string import Formatter

from scopa_learn.i18n import recent
from scopa_learn.i18n.choosing import ENGLISH, LANGUAGES
from scopa_learn.i18n.italian import Italian
from scopa_learn.i18n.po import Catalog, read_catalog

__all__ = [
    "CATALOGS",
    "ENGLISH",
    "LANGUAGES",
    "N_",
    "Prose",
    "_",
    "as_written",
    "catalog_of",
    "decimal",
    "in_every_language",
    "language",
    "ngettext",
    "reworded",
    "set_language",
]

CATALOGS = Path(__file__).parent.with_name("locale")
_GRAMMARS: dict[str, Formatter] = {"it": Italian()}

# One language a process is enough: each learner has a kernel of their own.
_language = ENGLISH
_has_switched = False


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


class _Wording(str):
    """A translated message, whose blanks are filled by its language's grammar."""

    recipe: Callable[[], str]
    grammar: Formatter | None

    def format(self, *args: object, **blanks: object) -> str:
        text = self.grammar.format(self, *args, **blanks) if self.grammar else super().format(*args, **blanks)
        # Values that are more than text or numbers are not kept alive.
        kept = {
            name: value if isinstance(value, int | float) else str(value) for name, value in blanks.items()
        }
        if text not in kept.values():  # or it would be made from itself
            recent.remember(text, partial(_refill, self.recipe, args, kept))
        return text

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self[:],)


def language() -> str:
    return _language


def set_language(language: str) -> None:
    """Switch to `language`, such as "it". English stands in for whatever has no translation."""
    global _language, _has_switched
    _language, _has_switched = language, _has_switched or language != _language


def catalog_of(notebook: Path, language: str) -> Path:
    """A notebook's translation lies beside it."""
    return notebook.with_suffix(f".{language}.po")


def _(message: str) -> str:
    if isinstance(message, _Written):
        return message
    if isinstance(message, Prose):
        forms = _lesson_catalog(message.notebook, _language).get((message.cell, message))
    else:
        forms = _catalog(_language).get(("", message))
    return _worded(forms[0] if forms else message, partial(_, message)) if message else ""


def as_written(text: str) -> str:
    """An author's text, such as a title, ready to show. Only a notebook's own catalog may translate it.

    Use it in place of `_` for whatever a user may have written: their "Coins" must not become "Denari".
    """
    if isinstance(text, _Wording):  # one of ours, put into words already, perhaps in another language
        return text.recipe()
    return _(text) if isinstance(text, Prose) else _Written(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    forms = _catalog(_language).get(("", singular), (singular, plural))
    return _worded(forms[0 if count == 1 else -1], partial(ngettext, singular, plural, count))


def N_(message: str) -> str:
    """Mark a constant for extraction; `_` translates it when it is shown."""
    return message


def in_every_language(message: str) -> dict[str, str]:
    """For the server, which answers browsers of every language at once."""
    return {code: _catalog(code).get(("", message), (message,))[0] for code in LANGUAGES}


def decimal(number: float, spec: str = ".1f") -> str:
    """As `format` writes it, but with the language's decimal mark."""
    grammar = _GRAMMARS.get(_language)
    text: str = grammar.format_field(number, spec) if grammar else format(number, spec)
    return _worded(text, partial(decimal, number, spec))


def reworded(text: str) -> str:
    """A text that was put into words a little earlier, in the language of now."""
    return recent.remake(text) if _has_switched and not isinstance(text, _Written) else text


def _worded(text: str, recipe: Callable[[], str]) -> str:
    wording = _Wording(text)
    wording.recipe, wording.grammar = recipe, _GRAMMARS.get(_language)
    recent.remember(text, recipe)
    return wording


def _refill(recipe: Callable[[], str], args: tuple[object, ...], blanks: Mapping[str, object]) -> str:
    again = {name: reworded(value) if isinstance(value, str) else value for name, value in blanks.items()}
    return recipe().format(*args, **again)


@cache
def _catalog(language: str) -> Catalog:
    paths = sorted((CATALOGS / language).glob("*.po"))
    return {key: forms for path in paths for key, forms in read_catalog(path).items()}


@lru_cache(maxsize=256)
def _lesson_catalog(notebook: Path, language: str) -> Catalog:
    return read_catalog(catalog_of(notebook, language))
