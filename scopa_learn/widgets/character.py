"""A player's name that has a face."""

from typing import Self

from scopa_learn.art.heads import head_id
from scopa_learn.widgets.faces import Look


class Character(str):
    """A name, which goes wherever a seat's name does, with the figure `card` that shows its face.

    `role` is written beside it at the table: a level, or that it is the partner.
    """

    card: str
    role: str

    def __new__(cls, name: str, card: str = "", role: str = "") -> Self:
        character = super().__new__(cls, name)
        character.card, character.role = card, role
        return character

    def head(self, look: Look) -> str:
        """The id of its portrait in the deck's sprite."""
        return head_id(self.card, french=Look(look).is_french)
