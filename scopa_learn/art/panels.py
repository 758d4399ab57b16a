"""Pictures of many cards: rows on felt, and a sheet of paper."""

import textwrap
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from scopa_learn.art.documents import BACK, as_text, card_face, document
from scopa_learn.art.markup import HEIGHT, WIDTH, use

# In card units.
_PER_LINE = 10
_MARGIN = 56
_GAP = 18
_LINE_HEIGHT = 62
_FONT_SIZE = 40
_LETTER_WIDTH = 26  # the viewer picks the font, so this is an estimate
_LETTERS_A_LINE = 56
_SCALE = 0.35
_LETTERING = f'font-family="system-ui,sans-serif" font-size="{_FONT_SIZE}" text-anchor="middle"'
_MARK = (
    f'<rect x="-3" y="-3" width="{WIDTH + 6}" height="{HEIGHT + 6}" rx="16" fill="none" stroke="#7fdcff" '
    'stroke-width="9"/><path d="M76-18h48l-24 34z" fill="#7fdcff" stroke="#10291f" stroke-width="3"/>'
)
_TITLE_WIDTH = 520
_CELL_WIDTH = 560
_CELL_CARDS = 4  # the room that a cell has. More overlap


class PanelRow(NamedTuple):
    """Cards under a caption, or words alone if `cards` is None. A card that is None lies face down."""

    caption: str
    cards: Sequence[str | None] | None = None
    look: str = "corners"


class SheetCell(NamedTuple):
    text: str
    cards: Sequence[str] = ()
    is_lit: bool = False


def rows_svg(
    rows: Sequence[PanelRow | tuple[str, Sequence[str | None]]],
    *,
    label: str = "",
    marked: Collection[str] = (),
    simplified: Collection[int] = (),
) -> str:
    """Rows on felt. Long ones wrap. Cards of the `simplified` values take fewer bytes."""
    lines = [line for row in rows for line in _lines(PanelRow(*row), marked, simplified)]
    width = max([WIDTH, *(line.width for line in lines)]) + 2 * _MARGIN
    layers, y = [], _MARGIN
    for line in lines:
        if line.words:
            layers.append(_words(line.words, width // 2, y + _FONT_SIZE, line.colour))
        size = "" if line.scale == 1 else f"scale({line.scale:g})"
        for column, picture in enumerate(line.pictures):
            x = (width - line.width) // 2 + round(column * (WIDTH + _GAP) * line.scale)
            layers.append(f'<g transform="translate({x} {y}){size}">{picture}</g>')
        y += _LINE_HEIGHT if line.words else round(HEIGHT * line.scale) + _GAP
    height = y - _GAP + _MARGIN
    felt = (
        f'<rect x="7" y="7" width="{width - 14}" height="{height - 14}" rx="44" fill="#1a6540" '
        'stroke="#56331b" stroke-width="14"/>'
    )
    body = f'{felt}<g fill="#fdf8ea" font-weight="600" {_LETTERING}>{"".join(layers)}</g>'
    return document(body, width, height, _SCALE, label)


class _PanelLine(NamedTuple):
    width: int
    words: str = ""
    pictures: Sequence[str] = ()
    scale: float = 1
    colour: str = ""


def _lines(row: PanelRow, marked: Collection[str], simplified: Collection[int]) -> Iterator[_PanelLine]:
    for words in textwrap.wrap(row.caption, _LETTERS_A_LINE):
        yield _PanelLine(len(words) * _LETTER_WIDTH, words, colour="#ffe6a6" if row.cards is None else "")
    if row.cards is None:
        return
    pictures = [
        BACK if card is None else card_face(card, row.look, simplified) + _MARK * (card in marked)
        for card in row.cards
    ] or [use("empty-place")]
    scale = 0.5 if row.cards and not any(row.cards) else 1  # there is nothing to read on a back
    for start in range(0, len(pictures), _PER_LINE):
        some = pictures[start : start + _PER_LINE]
        yield _PanelLine(round((len(some) * (WIDTH + _GAP) - _GAP) * scale), "", some, scale)


def sheet_svg(rows: Sequence[tuple[str, Sequence[SheetCell]]], *, look: str, label: str) -> str:
    """A table on paper: in each row a title and its cells. The first row is the heading."""
    width = _TITLE_WIDTH + _CELL_WIDTH * len(rows[0][1]) + 2 * _MARGIN
    layers: list[str] = []
    y = _GAP
    for title, cells in rows:
        height = _LINE_HEIGHT + 2 * _GAP + (HEIGHT // 2 + _GAP) * any(cell.cards for cell in cells)
        if layers:
            layers.append(f'<path d="M{_MARGIN} {y}H{width - _MARGIN}" stroke="#d9cdb0" stroke-width="3"/>')
        title_text = _words(title, _MARGIN, y + height // 2 + _FONT_SIZE // 3)
        layers.append(f'<g text-anchor="start">{title_text}</g>')
        for column, cell in enumerate(cells):
            x = _MARGIN + _TITLE_WIDTH + column * _CELL_WIDTH
            layers.append(f'<g transform="translate({x} {y})">{_cell(cell, height, look)}</g>')
        y += height
    paper = (
        f'<rect x="2" y="2" width="{width - 4}" height="{y + _GAP - 4}" rx="44" fill="#fbf3df" '
        'stroke="#d9cdb0" stroke-width="4"/>'
    )
    body = f'{paper}<g fill="#2a2118" font-weight="600" {_LETTERING}>{"".join(layers)}</g>'
    return document(body, width, y + _GAP, _SCALE, label)


def _cell(cell: SheetCell, height: int, look: str) -> str:
    layers = [f'<rect y="2" width="{_CELL_WIDTH}" height="{height - 4}" fill="#f9e6bb"/>'] * cell.is_lit
    layers.append(_words(cell.text, _CELL_WIDTH // 2, _GAP + _FONT_SIZE + 4))
    gaps = len(cell.cards) - 1
    step = (WIDTH + _GAP) / 2 * min(1, (_CELL_CARDS - 1) / max(gaps, 1))
    left = (_CELL_WIDTH - WIDTH / 2 - gaps * step) / 2
    for place, card in enumerate(cell.cards):
        spot = f"translate({left + place * step:.0f} {_GAP + _LINE_HEIGHT})scale(.5)"
        layers.append(f'<g transform="{spot}">{card_face(card, look)}</g>')
    return "".join(layers)


def _words(text: str, x: int, y: int, colour: str = "") -> str:
    fill = f' fill="{colour}"' if colour else ""
    return f'<text x="{x}" y="{y}"{fill}>{as_text(text)}</text>'
