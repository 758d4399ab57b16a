"""Lays out the French-suited faces."""

from scopa_learn.art.markup import HEIGHT, WIDTH, printed, use

_RED, _BLACK = "#c8202a", "#1d1b22"
_SUITS = {"d": ("diamond", _RED), "c": ("heart", _RED), "s": ("spade", _BLACK), "b": ("trefoil", _BLACK)}
_COURTS = {8: "jack", 9: "queen", 10: "king"}
_GOWNS = {"d": (_RED, "#2a69b5"), "c": (_RED, "#35913f"), "s": ("#25477f", _RED), "b": ("#24603a", _RED)}
_LETTERS = {1: "a", 8: "j", 9: "q", 10: "k"}

_FOUR = [(x, y) for y in (64, 256) for x in (66, 134)]
_SIX = [*_FOUR, (66, 160), (134, 160)]
_PIPS = {
    2: [(100, 64), (100, 256)],
    3: [(100, 64), (100, 160), (100, 256)],
    4: _FOUR,
    5: [*_FOUR, (100, 160)],
    6: _SIX,
    7: [*_SIX, (100, 112)],
}


def face(value: int, suit: str) -> str:
    """The whole card, with its two indices."""
    pip, colour = _SUITS[suit]
    half = use(f"index-{_LETTERS.get(value, value)}", 13, 14) + use(pip, 24, 72, 0.52)
    if value in _COURTS:
        gown, trim = _GOWNS[suit]
        half += use(_COURTS[value], fill=gown, color=trim) + use(pip, 161, 44, 0.9)
        layers = use("court-frame") + _double_ended(half) + use("court-sash")
    elif value == 1:
        layers = use(pip, 100, 160, 2.4) + _double_ended(half)
    else:
        pips = (use(pip, x, y, turn=180 * (y > HEIGHT / 2)) for x, y in _PIPS[value])
        layers = "".join(pips) + _double_ended(half)
    settebello = (value, suit) == (7, "d")
    return printed(use("glory") if settebello else "", f'<g color="{colour}">{layers}</g>')


def simple_face(value: int, suit: str) -> str:
    """One index and one pip, for a picture that has no room for the whole drawing."""
    pip, colour = _SUITS[suit]
    index = use(f"index-{_LETTERS.get(value, value)}", 16, 18, 1.7, color=colour)
    return printed(index, use(pip, 110, 200, 2, color=colour))


def _double_ended(half: str) -> str:
    return f'{half}<g transform="rotate(180 {WIDTH // 2} {HEIGHT // 2})">{half}</g>'
