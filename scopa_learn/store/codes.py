"""Short codes that a child can copy from a projector."""

import secrets
import unicodedata

from sqlalchemy import Column, Connection, select

# No vowels, so no words; and none of 0, 1, 2, 5, 8 and L, which look like others.
ALPHABET = "34679BCDFGHJKMNPQRSTVWXZ"
CLASS_CODE_LENGTH = 6
PERSONAL_CODE_LENGTH = 8


def random_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _place in range(length))


def unused_code(connection: Connection, column: Column[str], length: int) -> str:
    while True:
        code = random_code(length)
        if connection.scalar(select(column).where(column == code)) is None:
            return code


def read_code(typed: str) -> str:
    """A typed code as it is stored. Case, spaces and dashes make no difference."""
    letters = unicodedata.normalize("NFKC", typed).upper()
    return "".join(letter for letter in letters if letter.isascii() and letter.isalnum())


def spaced(code: str) -> str:
    """The code in two halves, to be read aloud."""
    return f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}"
