"""Which entries answer a word or a whole question, typed in this language or English."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from scopa_learn.course.reference.entry import Entry
from scopa_learn.i18n import N_, _

# The words of a question that say nothing about its subject.
_FILLER = N_(
    "a an and are can do does for get happens how i if in is it many me mean much my of on s the to "
    "what when which who with you"
)
_STEM = 4  # letters. A longer word may end differently: "captures" finds "capturing", and "prese" "presa".
_SHORT = 2  # letters. Such a word stands for itself: "re" does not find "reveals".
_ALIKE = 0.8  # enough for one wrong letter in five


def best_matches(entries: Sequence[Entry], query: str) -> list[Entry]:
    """The entries with the most words of `query`, if that is at least half of them."""
    typed, filler = _words(query), _words(_FILLER, _(_FILLER))
    if not typed:
        return list(entries)
    wording = {entry: _wording(entry) for entry in entries}
    vocabulary = set().union(*wording.values())
    wanted = [_forms(word, vocabulary) for word in typed - filler or typed]

    def hits(words: set[str]) -> int:
        return sum(not forms.isdisjoint(words) for forms in wanted)

    needed = max(len(wanted) / 2, *map(hits, wording.values()))
    found = (entry for entry in entries if hits(wording[entry]) >= needed)
    return sorted(found, key=lambda entry: -hits(_words(entry.heading)))


def _wording(entry: Entry) -> set[str]:
    also = (entry.also, _(entry.also)) if entry.also else ()
    return _words(entry.title, entry.heading, entry.text, _(entry.text), *also)


def _forms(word: str, vocabulary: set[str]) -> set[str]:
    """The words of the reference that `word` may stand for: with another ending, or else misspelt."""
    if word.isdigit() or (len(word) <= _SHORT and word in vocabulary):
        return {word}
    stem = word[: max(_STEM, len(word) - 3)]
    forms = {known for known in vocabulary if known.startswith(stem)}
    return forms or set(get_close_matches(word, vocabulary, n=1, cutoff=_ALIKE))


def _words(*texts: str) -> set[str]:
    letters = unicodedata.normalize("NFKD", " ".join(texts).casefold())
    return set(re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter))))
