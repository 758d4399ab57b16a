"""How much can be said under the table."""

from collections.abc import Sequence

from scopa_learn.i18n import Text

ROOM = 200  # characters that the status line has room for on a phone


def fit(sentences: Sequence[str], warnings: Sequence[str] = ()) -> str:
    """The sentences as one text, less those that have no room. The first two and any warnings always stay."""
    return Text(_fitted, tuple(sentences), tuple(warnings))  # what has room depends on the language


def _fitted(sentences: Sequence[str], warnings: Sequence[str]) -> str:
    kept = list(sentences)
    for place in reversed(range(2, len(kept))):
        if len(" ".join(map(str, kept))) > ROOM and kept[place] not in warnings:
            del kept[place]
    return " ".join(map(str, kept))
