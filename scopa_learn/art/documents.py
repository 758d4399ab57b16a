"""Assembles faces into a sprite for a page, or into pictures that stand alone."""

import re
from collections.abc import Collection
from functools import cache
from html import escape

from scopa_learn.art import french as french_suited
from scopa_learn.art import neapolitan
from scopa_learn.art.heads import head_symbols
from scopa_learn.art.markup import HEIGHT, WIDTH, printed, use
from scopa_learn.art.parts import defs

_CARDS = {f"{value}{suit}": (value, suit) for suit in "dcsb" for value in range(1, 11)}
BACK = printed(use("back-print"))
# The layers of each look. Tunisians count the Queen as 8 and the Jack as 9, so those two trade faces.
_LAYERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["corners", "spanish"], ("", "-corners")),
    **dict.fromkeys(["plain", "spanish-plain"], ("",)),
    **dict.fromkeys(["french", "tunisian"], ("-french",)),
}
_TUNISIAN = str.maketrans("89", "98")
_SVG = '<svg xmlns="http://www.w3.org/2000/svg"'
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


@cache
def sprite() -> str:
    """One zero-size `<svg>` to insert once in a page, which then draws cards with `<use>`.

    Its symbols are `sl-7d`, the overlay `sl-7d-corners`, `sl-7d-french` and so on, `sl-back`, and the heads.
    """
    pictures = {"back": BACK}
    for card, (value, suit) in _CARDS.items():
        pictures[card] = neapolitan.face(value, suit)
        pictures[f"{card}-corners"] = neapolitan.corner(value, suit)
        pictures[f"{card}-french"] = french_suited.face(value, suit)
    symbols = "".join(
        f'<symbol id="sl-{name}" viewBox="0 0 {WIDTH} {HEIGHT}">{picture}</symbol>'
        for name, picture in pictures.items()
    )
    hidden = 'width="0" height="0" style="position:absolute" aria-hidden="true"'
    return f"{_SVG} {hidden}>{defs(symbols)}{symbols}{head_symbols()}</svg>"


def symbols_of(card: str, look: str) -> list[str]:
    """The symbols of the sprite that draw a card, the lowest first."""
    return [_drawn_as(card, look) + layer for layer in _LAYERS[look]]


def matta_seal(value: int) -> str:
    """Covers the matta's top index with the value that it stands for. It needs the sprite."""
    seal = '<circle cx="66" cy="66" r="62" fill="#3d2f78" stroke="#f2c14e" stroke-width="8"/>'
    return seal + use(f"index-{value}", {1: 48, 10: 30}.get(value, 44), 29, 2, color="#fff")


def _drawn_as(card: str, look: str) -> str:
    return card.translate(_TUNISIAN) if look == "tunisian" else card


def card_svg(card: str, *, look: str = "corners", width: int = 100, label: str = "") -> str:
    """One card, `width` pixels wide."""
    return document(card_face(card, look), WIDTH, HEIGHT, width / WIDTH, label)


def back_svg(*, width: int = 100, label: str = "") -> str:
    """A face-down card, `width` pixels wide."""
    return document(BACK, WIDTH, HEIGHT, width / WIDTH, label)


def card_face(card: str, look: str, simplified: Collection[int] = ()) -> str:
    """The markup of a card in a `look` such as corners, plain or french."""
    if card not in _CARDS:
        raise ValueError(f"{card!r} is not a card: write a value from 1 to 10, then d, c, s or b")
    (value, suit), layers = _CARDS[_drawn_as(card, look)], _LAYERS[look]
    if value in simplified:
        draw = french_suited.simple_face if "-french" in layers else neapolitan.simple_face
        return draw(value, suit)
    if "-french" in layers:
        return french_suited.face(value, suit)
    return neapolitan.face(value, suit) + (neapolitan.corner(value, suit) if "-corners" in layers else "")


def document(body: str, width: int, height: int, scale: float, label: str) -> str:
    """An SVG file of `body`, with the drawings that it uses."""
    if scale <= 0:
        raise ValueError("width must be positive")
    size = f'viewBox="0 0 {width} {height}" width="{width * scale:g}" height="{height * scale:g}"'
    # An image role without a name fails accessibility checks, so the two come together.
    role, title = (' role="img"', f"<title>{as_text(label)}</title>") if label else ("", "")
    return f"{_SVG} {size}{role}>{title}{defs(body)}{body}</svg>"


def as_text(words: str) -> str:
    """The words, escaped for an SVG file."""
    return escape(_NOT_XML.sub("", words))
