"""The still pictures that stand in for widgets where no kernel runs.

Each is one SVG with no script, style sheet or link, so a Git host shows it as an image.
"""

from collections.abc import Iterable, Sequence

from scopa_learn import art
from scopa_learn.game import Card
from scopa_learn.game.cards import CAVALLO, FANTE, RE
from scopa_learn.game.pictures import describe_rows

# The values that lose their drawings, in turn, when a picture must be smaller.
_SIMPLIFIED = (), (1,), (1, FANTE, CAVALLO, RE), range(1, RE + 1)


def rows_still(
    rows: Sequence[art.PanelRow],
    marked: Iterable[Card] = (),
    *,
    label: str | None = None,
    most_bytes: int | None = None,
) -> str:
    """Rows of cards on felt. With no `label`, it is described by their captions and the cards' names."""
    label = describe_rows(rows) if label is None else label
    pointed_at = [str(card) for card in marked]
    for values in _SIMPLIFIED:
        picture = art.rows_svg(rows, label=label, marked=pointed_at, simplified=values)
        picture = picture.replace('"', "'")  # JSON would escape each one. Those in texts are entities
        if most_bytes is None or len(picture) <= most_bytes:
            break
    return picture
