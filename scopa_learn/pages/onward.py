"""The way on from a page that is one part of something longer."""

from typing import NamedTuple


class Onward(NamedTuple):
    """A link to what comes next."""

    route: str
    label: str
