"""The id of a stored row, as it comes in an address or a form."""

_MOST_DIGITS = 9  # more would overflow the database's integers


def read_id(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None
