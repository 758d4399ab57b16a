"""The deck as SVG text: pure functions of card notation such as "7d" or "10b"."""

from scopa_learn.art.documents import back_svg, card_svg, matta_seal, sprite, symbols_of
from scopa_learn.art.markup import HEIGHT, WIDTH
from scopa_learn.art.panels import PanelRow, SheetCell, rows_svg, sheet_svg

__all__ = [
    "HEIGHT",
    "WIDTH",
    "PanelRow",
    "SheetCell",
    "back_svg",
    "card_svg",
    "matta_seal",
    "rows_svg",
    "sheet_svg",
    "sprite",
    "symbols_of",
]
