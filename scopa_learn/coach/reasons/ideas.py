"""The few broad ideas that a lost point can belong to."""

from enum import StrEnum, auto

from scopa_learn.i18n import N_, _


class Idea(StrEnum):
    """What a choice comes down to, as a learner would practise it."""

    CAPTURES = auto()  # a scopa or a bonus that is there for the taking, or can be prepared
    SAFE_TABLES = auto()
    SEVENS = auto()  # with the settebello and the primiera
    RACES = auto()
    PAIRING = auto()  # with the rest of a partnership's play
    LAST_HAND = auto()

    @property
    def label(self) -> str:
        return _(_LABELS[self])


_LABELS = {
    Idea.CAPTURES: N_("Spotting points"),
    Idea.SAFE_TABLES: N_("Safe tables"),
    Idea.SEVENS: N_("Sevens"),
    Idea.RACES: N_("Cards and coins"),
    Idea.PAIRING: N_("Pairing and partners"),
    Idea.LAST_HAND: N_("The last hand"),
}
