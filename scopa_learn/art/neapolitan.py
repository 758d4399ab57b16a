"""Lays out the Neapolitan faces and their corner values."""

from typing import NamedTuple

from scopa_learn.art.figures import figure
from scopa_learn.art.markup import printed, use


class Spot(NamedTuple):
    """Where one pip goes."""

    x: float
    y: float
    scale: float
    turn: float = 0


def _row(y: float, scale: float, *xs: float) -> list[Spot]:
    return [Spot(x, y, scale) for x in xs]


def _pairs(scale: float, *ys: float, spread: float = 39) -> list[Spot]:
    return [spot for y in ys for spot in _row(y, scale, 100 - spread, 100 + spread)]


_EMBLEMS = {"d": "coin", "c": "cup", "s": "sword", "b": "club"}
_SPECIAL_PIPS = {"2d": "sun-coin", "7d": "enamelled-coin", "3s": "long-sword", "3b": "long-club"}

# Darker than the pips, so that a small numeral has enough contrast with the paper.
_NUMERAL_COLOURS = {"d": "#855400", "c": "#b01c20", "s": "#174a8f", "b": "#1c6330"}

# Every layout leaves the top left corner to the value.
_COINS = {
    2: [Spot(100, 86, 1.14), Spot(100, 234, 1.14)],
    3: [Spot(100, y, 0.9) for y in (64, 160, 256)],
    4: _pairs(0.82, 98, 222, spread=44),
    5: [*_pairs(0.76, 88, 232, spread=44), Spot(100, 160, 0.76)],
    6: _pairs(0.72, 82, 162, 242, spread=40),
    7: [*_pairs(0.66, 74, 194, 266, spread=37), Spot(100, 134, 0.66)],
}
_CUPS = {
    2: [Spot(100, 88, 1.3), Spot(100, 232, 1.3)],
    3: [Spot(100, 90, 1.16), *_pairs(1.16, 228, spread=46)],
    4: _pairs(1.06, 98, 230, spread=43),
    5: [*_pairs(0.88, 84, 246, spread=48), Spot(100, 163, 0.88)],
    6: _pairs(0.82, 76, 166, 256, spread=37),
    7: [*_pairs(0.8, 68, 252, spread=34), *_row(160, 0.8, 39, 100, 161)],
}
# Swords and cudgels share their layouts. Both rows point up: end to end, two would read as one.
_LONG = {
    2: _pairs(1.7, 164, spread=41),
    3: [Spot(100, 164, 1.14, -31), Spot(100, 164, 1.14, 31), Spot(100, 160, 1.28)],
    4: _pairs(1.02, 86, 234, spread=34),
    5: [*_pairs(0.96, 92, 236, spread=41), Spot(100, 164, 0.96)],
    6: [*_row(105, 0.93, 54, 100, 146), *_row(238, 0.93, 54, 100, 146)],
    7: [*_pairs(0.86, 71, 249, spread=33), *_row(160, 0.86, 33, 100, 167)],
}
_LAYOUTS = {"d": _COINS, "c": _CUPS, "s": _LONG, "b": _LONG}

# Ornaments are ribbons and scrollwork, never anything that could be counted as a pip.
_BEHIND = {"2d": "flourish", "4d": "flourish", "7d": "wreathed-glory"}
_IN_FRONT = {"3s": "bow", "3b": "mask"}


def face(value: int, suit: str) -> str:
    """The whole card, without its corner value."""
    card = f"{value}{suit}"
    if value == 1:
        return printed(use(f"ace-{suit}"))
    if value > 7:
        return printed(figure(card))
    pip = _SPECIAL_PIPS.get(card, _EMBLEMS[suit])
    return printed(
        use(_BEHIND[card]) if card in _BEHIND else "",
        *(use(pip, *spot) for spot in _LAYOUTS[suit][value]),
        use(_IN_FRONT[card]) if card in _IN_FRONT else "",
    )


def simple_face(value: int, suit: str) -> str:
    """The value and one emblem, for a picture that has no room for the whole drawing."""
    numeral = use(f"index-{value}", 16, 18, 1.7, color=_NUMERAL_COLOURS[suit])
    return printed(use(_EMBLEMS[suit], 110, 200, 1.2)) + numeral


def corner(value: int, suit: str) -> str:
    """The value, upright and only at the top left: upside down, a 6 would read as a 9."""
    return use(f"index-{value}", 13, 14, color=_NUMERAL_COLOURS[suit])
