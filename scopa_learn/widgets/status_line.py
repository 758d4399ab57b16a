"""How much can be said under the table."""

from collections.abc import Sequence

from scopa_learn.i18n import Text

ROOM = 200  # characters that the status line has room for on a phone


def fit(sentences: Sequence[str]) -> str:
    """The sentences as one text, less those that have no room. The first two always stay."""
    return Text(_fitted, tuple(sentences))  # what has room depends on the language


def _fitted(sentences: Sequence[str]) -> str:
    kept = list(map(str, sentences))
    while len(kept) > 2 and len(" ".join(kept)) > ROOM:
        kept.pop()
    return " ".join(kept)
