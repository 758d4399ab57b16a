"""The blanks that any sentence may have for the words which differ from game to game."""

from collections.abc import Callable

from scopa_learn.game import Point, Rules
from scopa_learn.i18n import Text


def _capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


OWN_WORDS: dict[str, Callable[[Rules], str]] = {
    "scopa": lambda rules: rules.scopa_name,
    "a_scopa": lambda rules: ("an " if rules.scopa_name[0] in "aeiou" else "a ") + rules.scopa_name,
    "scope": lambda rules: Point.SCOPE.label_in(rules).lower(),
    "coins": lambda rules: Point.COINS.label_in(rules).lower(),
    "primiera": Point.PRIMIERA.phrase_in,
    "settebello": Point.SETTEBELLO.phrase_in,
    "Settebello": lambda rules: _capitalised(Point.SETTEBELLO.phrase_in(rules)),
    "bare_settebello": lambda rules: Point.SETTEBELLO.phrase_in(rules).partition(" ")[2],  # with no article
}


def worded(text: str, rules: Rules, **blanks: object) -> str:
    """`text` with its `blanks` filled, and the words of the game that is played by `rules`."""
    return text.format(**blanks, **{name: Text(word, rules) for name, word in OWN_WORDS.items()})
