"""Why a move is good or bad: a value that is put into words, in the learner's language, when it is shown."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from scopa_learn.coach.reasons.sentences.causes import BY_PARTNER, CAUSES, CERTAIN, FOR_SETTEBELLO, counted
from scopa_learn.coach.reasons.sentences.remarks import LEVEL, REMARKS, WITHOUT_CARDS, counted_remarks
from scopa_learn.coach.reasons.sentences.verdicts import INSTEAD, UNNAMED, VERDICTS, counted_verdicts
from scopa_learn.coach.reasons.topics import Stance, Topic
from scopa_learn.game import SETTEBELLO, Card, Cards, Move, Point
from scopa_learn.game.cards import NO_CARDS, rank_name
from scopa_learn.i18n import N_, _, joined

_STEP = 5  # per cent; the chances are sampled, so finer figures would be noise
_USUAL = CAUSES | REMARKS | VERDICTS
SAYABLE = frozenset([*_USUAL, *counted(1), *counted_remarks(1), *counted_verdicts(1)])


class Naming(StrEnum):
    """How a sentence opens when a rival move is its subject."""

    DISCARD = N_("Laying down the {card}")
    CARD = N_("Capturing with the {card}")
    TAKEN = N_("Taking the {taken}")
    BOTH = N_("Taking the {taken} with the {card}")
    ANY = N_("Any other move")


class Rival(NamedTuple):
    """The move that a sentence sets against the best one."""

    move: Move
    naming: Naming

    def __str__(self) -> str:
        return _(self.naming.value).format(card=self.move.card.name, taken=self.move.taken.names)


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
    instead: Move | None = None  # the wrong move that a proof's claim is about
    rival: Rival | None = None  # with none, a sentence about a worse move says "this move"
    takers: Cards = NO_CARDS  # the cards that can do what it speaks of; only their ranks are named
    theirs: int = 0  # the figure that `count` is set against
    by_partner: bool = False
    odds: tuple[float, float] = (0, 0)  # a chance from the playouts, after the best move and after the rival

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
    "rank": lambda reason: _ranks(reason.takers or reason.cards, N_("{several} or {last}")),
    "ranks": lambda reason: _ranks(reason.cards, N_("{several} and {last}")),
    "value": lambda reason: reason.cards[0].value,
    "count": lambda reason: reason.count,
    "total": lambda reason: reason.count,
    "theirs": lambda reason: reason.theirs,
    "high": lambda reason: percent(reason.odds[0], is_proved=False),
    "low": lambda reason: percent(reason.odds[1], is_proved=False),
    "risk": lambda reason: percent(reason.chance or 0),
    "table": lambda reason: _table_in_words(reason.table),
    "left": lambda reason: reason.table.addition,
    "point": lambda reason: reason.point.phrase if reason.point else "",
    "rival": lambda reason: str(reason.rival) if reason.rival else _("This move"),
}


def template(reason: Reason) -> str:
    """The translated sentence for `reason`, with its blanks still empty."""
    key = reason.topic, reason.stance
    for applies, sentences in (
        (reason.is_level, LEVEL),
        (reason.by_partner, BY_PARTNER),
        (reason.chance == 1, CERTAIN),
        (SETTEBELLO in reason.takers and reason.point in (None, Point.SETTEBELLO), FOR_SETTEBELLO),
        (not (reason.card or reason.cards), WITHOUT_CARDS | UNNAMED),
        (True, _USUAL),
    ):
        if applies and key in sentences:
            return _(sentences[key])
    return (counted(reason.count) | counted_remarks(reason.count) | counted_verdicts(reason.count))[key]


def percent(chance: float, *, is_proved: bool = True, alone: bool = False) -> str:
    """The chance to the nearest 5%. It is never rounded to a certainty. `alone`, it takes no article."""
    number, plain = 100 * chance, "{number}%" if alone else _("{number}%")
    if chance in (0, 1) and is_proved:
        return plain.format(number=round(number))
    if number < _STEP:
        return _("under {number}%").format(number=_STEP)
    if number > 100 - _STEP:
        return _("over {number}%").format(number=100 - _STEP)
    return plain.format(number=_STEP * round(number / _STEP))


def _table_in_words(table: Cards) -> str:
    return table.addition if len(table) > 1 else _("the {card}").format(card=table.names)


def _ranks(cards: Cards, listing: str) -> str:
    names = [rank_name(value) for value in sorted({card.value for card in cards})]
    if len(names) < 2:
        return joined("", names)
    return _(listing).format(several=joined(", ", names[:-1]), last=names[-1])
