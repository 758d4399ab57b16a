"""Cards, the table, the score sheet, a match and a replay as ipywidgets. Nothing here decides a rule."""

from importlib import import_module
from typing import TYPE_CHECKING

from scopa_learn.widgets.card_view import CardView
from scopa_learn.widgets.hand import Hand
from scopa_learn.widgets.score_sheet import ScoreSheet
from scopa_learn.widgets.table import Table

if TYPE_CHECKING:
    from scopa_learn.play.match.widget import Play
    from scopa_learn.play.review.replay import Replay

__all__ = ["CardView", "Hand", "Play", "Replay", "ScoreSheet", "Table"]

# These are made of the app's pages, which lie above this package. So they load only when they are asked for.
_LATER = {"Play": "scopa_learn.play.match.widget", "Replay": "scopa_learn.play.review.replay"}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # or any misspelt name would pass the type check

    def __getattr__(name: str) -> type:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATER[name]), name)
