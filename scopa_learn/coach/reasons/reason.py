"""Why a move is good or bad: a value that is put into words, in the learner's language, when it is shown."""

from collections.abc import Callable
from dataclasses import dataclass

from scopa_learn.coach.reasons.sentences.choices import FOR_SETTEBELLO, FRENCH, LEVEL, PLAIN, counted
from scopa_learn.coach.reasons.sentences.risks import CERTAIN, RISKS, WITH_TABLE
from scopa_learn.coach.reasons.sentences.verdicts import INSTEAD, VERDICTS, WITHOUT_CARDS, counted_verdicts
from scopa_learn.coach.reasons.topics import Stance, Topic
from scopa_learn.game import SETTEBELLO, Card, Cards, Move, Point
from scopa_learn.game.cards import NO_CARDS, rank_name
from scopa_learn.game.french import by_deck
from scopa_learn.i18n import _, joined

_USUAL = PLAIN | RISKS | VERDICTS
SAYABLE = frozenset([*_USUAL, *counted(1), *counted_verdicts(1)])
_STEP = 5  # per cent; the chances are sampled, so finer figures would be noise


@dataclass(frozen=True, slots=True)
class Reason:
    """One claim about a move. The fields after `stance` are those that its sentence speaks of."""

    topic: Topic
    stance: Stance
    cards: Cards = NO_CARDS
    count: int = 0
    chance: float | None = None  # 0 or 1 only where counting proves it
    table: Cards = NO_CARDS  # cards that lie on the table after the move
    point: Point | None = None
    is_level: bool = False  # the moves that it compares are not just close, but tied
    card: Card | None = None  # one that is played, where `cards` are those that it takes
    instead: Move | None = None  # the wrong move that the claim is about, where it explains the right one

    def __str__(self) -> str:
        text = template(self)
        said = text.format(**{name: fill(self) for name, fill in _BLANKS.items() if "{" + name in text})
        if not (move := self.instead):
            return said
        return _(INSTEAD[bool(move.taken)]).format(card=move.card.name, cards=move.taken.names, drawback=said)


_BLANKS: dict[str, Callable[[Reason], object]] = {
    "card": lambda reason: reason.card.name if reason.card else "",
    "cards": lambda reason: reason.cards.names,
    "taken": lambda reason: reason.cards.names,
    "rank": lambda reason: rank_name(reason.cards[0].value),
    "ranks": lambda reason: _listed([rank_name(card.value) for card in reason.cards]),
    "value": lambda reason: reason.cards[0].value,
    "count": lambda reason: reason.count,
    "total": lambda reason: reason.count,
    "chance": lambda reason: chance_in_words(reason.chance or 0),
    "table": lambda reason: _table_in_words(reason.table),
    "left": lambda reason: reason.table.addition,
    "point": lambda reason: reason.point.phrase if reason.point else "",
}


def template(reason: Reason) -> str:
    """The translated sentence for `reason`, with its blanks still empty."""
    key = reason.topic, reason.stance
    for applies, sentences in (
        (reason.is_level, LEVEL),
        (reason.cards == (SETTEBELLO,), FOR_SETTEBELLO),
        (reason.chance in (0, 1), CERTAIN),
        (reason.table, WITH_TABLE),
        (not (reason.card or reason.cards), WITHOUT_CARDS),
    ):
        if applies and key in sentences:
            return _(sentences[key])
    if key in _USUAL:
        return _(by_deck(_USUAL[key], FRENCH.get(key, _USUAL[key])))
    return (counted(reason.count) | counted_verdicts(reason.count))[key]


def chance_in_words(chance: float) -> str:
    """The chance in words such as "about 40%". It is never rounded to a certainty."""
    percent = 100 * chance
    if chance in (0, 1):
        return _("{number}%").format(number=round(percent))
    if percent < _STEP:
        return _("under {number}%").format(number=_STEP)
    if percent > 100 - _STEP:
        return _("over {number}%").format(number=100 - _STEP)
    return _("about {number}%").format(number=_STEP * round(percent / _STEP))


def _table_in_words(table: Cards) -> str:
    return table.addition if len(table) > 1 else _("the {card}").format(card=table.names)


def _listed(names: list[str]) -> str:
    if len(names) < 2:
        return joined("", names)
    return _("{several} and {last}").format(several=joined(", ", names[:-1]), last=names[-1])
