"""Cards, the table and the score sheet as ipywidgets. Nothing here decides a rule."""

from scopa_learn.widgets.card_view import CardView
from scopa_learn.widgets.hand import Hand
from scopa_learn.widgets.score_sheet import ScoreSheet
from scopa_learn.widgets.table import Table

__all__ = ["CardView", "Hand", "ScoreSheet", "Table"]
