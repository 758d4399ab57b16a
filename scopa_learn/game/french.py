"""Whether the cards in sight have French faces, so that the Cavallo of cups is called the Queen of hearts."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Wordings: TypeAlias = str | tuple[str, ...]  # one for any deck, or one for Italian faces and one for French

# Not a global, since a lesson keeps its own deck whichever the learner has chosen.
_is_french = ContextVar("is_french", default=False)


@contextmanager
def french_names(on: bool) -> Iterator[None]:
    """Name the cards as one deck or the other within the block, and in any task that it starts."""
    token = _is_french.set(on)
    try:
        yield
    finally:
        _is_french.reset(token)


def by_deck(italian: T, french: T) -> T:
    """Whichever of the two fits the cards in sight. Outside `french_names` they are Italian."""
    return french if _is_french.get() else italian


def for_deck(wordings: Wordings) -> str:
    """The wording that fits the cards in sight."""
    return wordings if isinstance(wordings, str) else by_deck(*wordings)
