"""How much can be said under the table."""

from collections.abc import Sequence

ROOM = 200  # characters that the status line has room for on a phone


def fit(sentences: Sequence[str], warnings: Sequence[str] = ()) -> str:
    """The first two, which make the point and give a reason, any warnings, and what else has room."""
    kept = list(sentences)
    for place in reversed(range(2, len(kept))):
        if len(" ".join(kept)) > ROOM and kept[place] not in warnings:
            del kept[place]
    return " ".join(kept)
