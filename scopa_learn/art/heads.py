"""The heads of the figure cards, as portraits."""

from scopa_learn.art.markup import HEIGHT, WIDTH

_FIGURES = [f"{value}{suit}" for value in (8, 9, 10) for suit in "dcsb"]
_CENTRES = {"8": (94, 56), "8d": (106, 56), "9": (108, 70), "10": (100, 59)}
_FRENCH_CENTRE = 102, 67
_RADIUS = 45


def head_id(card: str, *, french: bool) -> str:
    """The symbol of a figure's head. It is numbered, so that a page names no card that is still hidden."""
    return f"sl-head{_FIGURES.index(card) + french * len(_FIGURES)}"


def head_symbols() -> str:
    """For the sprite, in which each is a square cut from its card."""
    symbols = []
    for card in _FIGURES:
        for french in (False, True):
            x, y = _FRENCH_CENTRE if french else _CENTRES.get(card, _CENTRES[card[:-1]])
            square = f"{x - _RADIUS} {y - _RADIUS} {2 * _RADIUS} {2 * _RADIUS}"
            whole = f'<use href="#sl-{card}{"-french" * french}" width="{WIDTH}" height="{HEIGHT}"/>'
            symbols.append(f'<symbol id="{head_id(card, french=french)}" viewBox="{square}">{whole}</symbol>')
    return "".join(symbols)
