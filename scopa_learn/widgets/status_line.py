"""How much can be said under the table."""

from collections.abc import Sequence

from scopa_learn.i18n import joined

ROOM = 200  # characters that the status line has room for on a phone


def fit(sentences: Sequence[str], warnings: Sequence[str] = ()) -> str:
    """The sentences as one text, less those that have no room. The first two and any warnings always stay."""
    kept = list(sentences)
    for place in reversed(range(2, len(kept))):
        if len(" ".join(kept)) > ROOM and kept[place] not in warnings:
            del kept[place]
    return joined(" ", kept)
