"""Why a move is good or bad: a value that is put into words, in the learner's language, when it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from scopa_learn.coach.card_worth import combinations, is_primiera_by_suit
from scopa_learn.coach.reasons.sentences import games
from scopa_learn.coach.reasons.sentences.causes import BY_PARTNER, CAUSES, CERTAIN, FOR_SETTEBELLO, counted
from scopa_learn.coach.reasons.sentences.own_words import worded
from scopa_learn.coach.reasons.sentences.remarks import LEVEL, REMARKS, WITHOUT_CARDS, counted_remarks
from scopa_learn.coach.reasons.sentences.verdicts import INSTEAD, UNNAMED, VERDICTS, counted_verdicts
from scopa_learn.coach.reasons.topics import Stance, Topic
from scopa_learn.game import SETTEBELLO, Card, Cards, Move, Point, Rules
from scopa_learn.game.captures import sums_wanted, takes_all
from scopa_learn.game.cards import NO_CARDS, rank_name
from scopa_learn.game.matta import PLAIN, value_of
from scopa_learn.game.scoring import score_rules
from scopa_learn.i18n import N_, _, joined

_EITHER, _BOTH = N_("{several} or {last}"), N_("{several} and {last}")
_STEP = 5  # per cent; the chances are sampled, so finer figures would be noise
_USUAL = CAUSES | REMARKS | VERDICTS | games.GAMES
_STANDARD = Rules()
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
    # These say how to word it.
    rules: Rules = field(default=_STANDARD, repr=False)
    matta_value: int = field(default=PLAIN, repr=False)
    is_face_up: bool = field(default=False, repr=False)  # the hand of the opponent who plays next

    def __str__(self) -> str:
        text = template(self)
        blanks = {name: fill(self) for name, fill in _BLANKS.items() if "{" + name in text}
        said = worded(text, self.rules, **blanks)
        if not (move := self.instead):
            return said
        return _(INSTEAD[bool(move.taken)]).format(card=move.card.name, cards=move.taken.names, drawback=said)

    def values(self, cards: Cards) -> list[int]:
        """What the cards count for, lowest first."""
        return sorted(value_of(card, self.matta_value) for card in cards)


_BLANKS: dict[str, Callable[[Reason], object]] = {
    "card": lambda reason: reason.card.name if reason.card else "",
    "cards": lambda reason: reason.cards.names,
    "taken": lambda reason: reason.cards.names,
    "rank": lambda reason: _listed(_ranks(reason, reason.takers or reason.cards), _EITHER),
    "ranks": lambda reason: _listed(_ranks(reason, reason.cards), _BOTH),
    "danger": lambda reason: _listed(_ranks(reason, reason.cards), _EITHER),
    "value": lambda reason: _listed(sorted(set(reason.values(reason.cards))), _EITHER),
    "sums": lambda reason: _listed(sums_wanted(reason.rules, 7), _EITHER),
    "held": lambda reason: reason.takers[0].name,
    "count": lambda reason: reason.count,
    "total": lambda reason: reason.count,
    "theirs": lambda reason: reason.theirs,
    "high": lambda reason: percent(reason.odds[0], is_proved=False),
    "low": lambda reason: percent(reason.odds[1], is_proved=False),
    "risk": lambda reason: percent(reason.chance or 0),
    "table": lambda reason: _table_in_words(reason),
    "left": lambda reason: _addition(reason),
    "point": lambda reason: reason.point.phrase_in(reason.rules) if reason.point else "",
    "rival": lambda reason: str(reason.rival) if reason.rival else _("This move"),
}


def template(reason: Reason) -> str:
    """The translated sentence for `reason`, with its blanks still empty."""
    key, rules = (reason.topic, reason.stance), reason.rules
    together = score_rules(rules)[reason.point].cards if reason.point in combinations(rules) else NO_CARDS

    def are_aces(cards: Sequence[Card]) -> bool:
        return bool(cards) and all(takes_all(rules, each, reason.table, reason.matta_value) for each in cards)

    for applies, sentences in (
        (reason.is_level, LEVEL),
        (reason.by_partner, BY_PARTNER),
        (reason.is_face_up and reason.chance == 1, games.FACE_UP_CERTAIN),
        (reason.is_face_up, games.FACE_UP),
        (reason.cards and reason.takers, games.EITHER_WAY),
        (reason.chance == 1, CERTAIN),
        (reason.card and are_aces([reason.card]), games.BY_ACE),
        (are_aces(reason.takers), games.BY_THEIR_ACE),
        (rules.ace_takes_all and rules.ace_sweep_scores, games.ACES_SCORE),
        (rules.fifteen, games.FIFTEEN),
        (sums_wanted(rules, 7) != (7,), games.OTHER_SUMS),
        (not is_primiera_by_suit(rules), games.BY_SEVENS),
        (SETTEBELLO in reason.takers and reason.point in (None, Point.SETTEBELLO), FOR_SETTEBELLO),
        (reason.takers and reason.takers[0] in together, games.FOR_COMBINATION),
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


def _table_in_words(reason: Reason) -> str:
    return _addition(reason) if len(reason.table) > 1 else _("the {card}").format(card=reason.table.names)


def _addition(reason: Reason) -> str:
    return " + ".join(map(str, reason.values(reason.table)))


def _ranks(reason: Reason, cards: Cards) -> list[str]:
    return [rank_name(value) for value in sorted(set(reason.values(cards)))]


def _listed(names: Sequence[object], listing: str) -> str:
    if len(names) < 2:
        return joined("", names)
    return _(listing).format(several=joined(", ", names[:-1]), last=names[-1])
