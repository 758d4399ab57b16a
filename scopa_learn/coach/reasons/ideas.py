"""The few broad ideas that a lost point can belong to."""

from enum import StrEnum, auto

from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.game import Point, View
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
_OF_TOPIC = {
    **dict.fromkeys((Topic.SCOPA, Topic.TRAP, Topic.LURE), Idea.CAPTURES),
    **dict.fromkeys((Topic.PARIGLIO, Topic.SPARIGLIO, Topic.MULINELLO), Idea.PAIRING),
    **dict.fromkeys((Topic.PARTNER_TAKES, Topic.PARTNER_DOUBLE, Topic.PARTNER_LEAD), Idea.PAIRING),
    Topic.LAST_CAPTURE: Idea.LAST_HAND,
}
_OF_POINT = {
    Point.SCOPE: Idea.SAFE_TABLES,
    Point.SETTEBELLO: Idea.SEVENS,
    Point.PRIMIERA: Idea.SEVENS,
    Point.COINS: Idea.RACES,
    Point.CARDS: Idea.RACES,
    None: Idea.RACES,
}


def idea_of(view: View, cause: Reason) -> Idea:
    """The idea that the deciding reason belongs to."""
    if view.rules.players == 2 and not view.stock_size and cause.topic is not Topic.SCOPA:
        return Idea.LAST_HAND
    return _OF_TOPIC.get(cause.topic) or _OF_POINT.get(cause.point, Idea.CAPTURES)
