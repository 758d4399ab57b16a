"""Why a move is good or bad: a value that is put into words, in the learner's language, when it is shown."""

from dataclasses import dataclass

from scopa_learn.coach.reasons.risk_sentences import PROVED, WITH_TABLE
from scopa_learn.coach.reasons.sentences import FOR_SETTEBELLO, FRENCH, LEVEL, PLAIN, counted
from scopa_learn.coach.reasons.topics import Stance, Topic
from scopa_learn.game import SETTEBELLO, Cards, Point
from scopa_learn.game.cards import NO_CARDS, rank_name
from scopa_learn.game.french import by_deck
from scopa_learn.i18n import _, joined

SAYABLE = frozenset([*PLAIN, *counted(1)])
_STEP = 5  # per cent; the chances are sampled, so finer figures would be noise


@dataclass(frozen=True, slots=True)
class Reason:
    """The fields after `stance` are those that the sentence speaks of."""

    topic: Topic
    stance: Stance
    cards: Cards = NO_CARDS
    count: int = 0
    chance: float | None = None  # 0 or 1 only where counting proves it
    table: Cards = NO_CARDS  # cards that lie on the table after the move
    point: Point | None = None
    is_level: bool = False  # the moves that it compares are not just close, but tied

    def __str__(self) -> str:
        return template(self).format(
            cards=self.cards.names,
            count=self.count,
            rank=rank_name(self.cards[0].value) if self.cards else "",
            ranks=_listed([rank_name(card.value) for card in self.cards]),
            chance=chance_in_words(self.chance or 0),
            table=self.table.addition
            if len(self.table) > 1
            else _("the {card}").format(card=self.table.names),
            point=self.point.phrase if self.point else "",
        )


def template(reason: Reason) -> str:
    """The translated sentence for `reason`, with its blanks still empty."""
    key = reason.topic, reason.stance
    if reason.is_level:
        return _(LEVEL[key])
    if reason.cards == (SETTEBELLO,) and key in FOR_SETTEBELLO:
        return _(FOR_SETTEBELLO[key])
    if reason.chance in (0, 1) and key in PROVED:
        return _(PROVED[key])
    if reason.table and key in WITH_TABLE:
        return _(WITH_TABLE[key])
    return _(by_deck(PLAIN[key], FRENCH.get(key, PLAIN[key]))) if key in PLAIN else counted(reason.count)[key]


def chance_in_words(chance: float) -> str:
    """Such as "about 40%". A chance is never rounded to a certainty."""
    percent = 100 * chance
    if chance in (0, 1):
        return _("{number}%").format(number=round(percent))
    if percent < _STEP:
        return _("under {number}%").format(number=_STEP)
    if percent > 100 - _STEP:
        return _("over {number}%").format(number=100 - _STEP)
    return _("about {number}%").format(number=_STEP * round(percent / _STEP))


def _listed(names: list[str]) -> str:
    if len(names) < 2:
        return joined("", names)
    return _("{several} and {last}").format(several=joined(", ", names[:-1]), last=names[-1])
