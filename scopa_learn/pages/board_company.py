"""Whom a reviewed round was played against, as a letter beside the switches in a board's link."""

from scopa_learn.pages.opponents import OPPONENTS
from scopa_learn.store import SavedGame

_LEVELS = {name[0]: name for name in OPPONENTS}
_AMONG_PEOPLE = "u"  # a live table at which the computer played at random. Its names stay in the class


def letter_for(game: SavedGame) -> str:
    if game.opponent in OPPONENTS:
        return game.opponent[0]
    return _AMONG_PEOPLE if game.computer == "random" else ""


def letter_in(letters: str) -> str:
    return next((letter for letter in letters if letter in (*_LEVELS, _AMONG_PEOPLE)), "")


def level_of(letter: str) -> str:
    """The key in `OPPONENTS`, if there is one."""
    return _LEVELS.get(letter, "")


def computer_of(letter: str) -> str:
    """As `SavedGame.computer`, as far as it matters to the coach."""
    return "random" if letter == _AMONG_PEOPLE else level_of(letter)
