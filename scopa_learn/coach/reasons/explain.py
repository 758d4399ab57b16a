"""Choosing the reasons for each move.

A fact is a reason only where it sets a move apart: a safe table explains nothing when every move
leaves one. So, points won on the spot aside, each reason comes from comparing two moves.
"""

import math

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import NOTICEABLE, Estimate
from scopa_learn.coach.reasons.comparing import ComparedMove, Comparison, as_reason, distinct
from scopa_learn.coach.reasons.facts.replies import earlier_pass, safety
from scopa_learn.coach.reasons.faults import SLIGHT, WEIGHTY, against, own_risk, winnings
from scopa_learn.coach.reasons.known_ideas import waiting_ace, waiting_settebello
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import AVOIDS, GAINS, HAUL, LAID, NOTES, ON_THE_SPOT, OPENINGS, Topic
from scopa_learn.game import SETTEBELLO, Cards, Move, Point, Suit, View
from scopa_learn.game.rules import REDEAL_SIZE

SHOWN = 2  # a hint has room for this many, so what must be said goes among them
MOST_MERITS = 3
TEMPTING = 15  # a move that seems to gain this much more, in hundredths of a point, needs answering
REAL_RISK = 0.05  # a smaller chance of a scopa need not be among the first reasons

_CONCLUSIVE = (*ON_THE_SPOT, Topic.SOLVED, Topic.TAKES_NOTHING, Topic.RISKY_CAPTURE, Topic.TEMPTING_CAPTURE)


def explain(moves: Comparison) -> list[tuple[Reason, ...]]:
    """At least one reason for each of the moves, best first."""
    return [tuple(_for_best(moves)), *(tuple(against(moves, other)) for other in moves.others)]


def explain_choice(view: View, best: Move, lead: float) -> dict[Move, tuple[Reason, ...]]:
    """The reasons for every move, where a search showed only that `best` wins by at least `lead`."""
    others = (Estimate(move, -lead, 0, lead, 0) for move in view.legal_moves() if move != best)
    estimates = [Estimate(best, 0, 0, 0, 0), *others]
    moves = Comparison(view, estimates, Beliefs.by_counting(view), searched=True)
    return {each.move: reasons for each, reasons in zip(estimates, explain(moves), strict=True)}


def _for_best(moves: Comparison) -> list[Reason]:
    best, a_perdere = moves.best, moves.at.rules.a_perdere
    if not moves.others:
        return [Reason(Topic.ONLY_MOVE, NOTES), *winnings(moves, best, ON_THE_SPOT)]
    field = moves.worse or moves.others
    rival = moves.rival(field)
    points = [] if a_perdere else winnings(moves, best, ON_THE_SPOT)
    ending = _solved(moves, rival)
    merits = _merits(moves, rival, field, solved=bool(ending))
    reasons = distinct([*points, *merits])[: max(len(points), MOST_MERITS)] + ending
    early = max(len(points), SHOWN - 1)
    if a_perdere and not best.move.taken and any(other.move.taken for other in field):
        reasons = [Reason(Topic.TAKES_NOTHING, NOTES), *(r for r in reasons if r.topic not in HAUL)]
    elif not ending and not a_perdere:
        reasons = reasons or winnings(moves, best, HAUL)[:1]  # still say what it is good for
        if waiting := waiting_settebello(moves):  # the first thing that anyone would ask about
            reasons.insert(0, waiting)
        elif answer := _why_not(moves, rival):
            reasons.insert(early, answer)
        elif not reasons and not moves.worse and all(map(_is_safe, moves.every)):
            reasons = [Reason(Topic.ALL_SAFE, NOTES)]
    urgent, later = _verdicts(moves, reasons)
    reasons = [*reasons[:early], *urgent, *reasons[early:], *later]
    if len(reasons) < SHOWN and not any(each.move.taken for each in moves.every):
        reasons.append(Reason(Topic.NOTHING_TO_TAKE, NOTES))
    return _with_own_risk(moves, distinct(reasons))


def _is_safe(choice: ComparedMove) -> bool:
    return Topic.SWEEP in choice.facts and not choice.facts[Topic.SWEEP].amount


def _merits(
    moves: Comparison, rival: ComparedMove, field: list[ComparedMove], *, solved: bool
) -> list[Reason]:
    best, at = moves.best, moves.at
    # In a long hand there is always some good card that nobody would have thought of laying down.
    short_hand = len(at.view.hand) <= REDEAL_SIZE
    likely = [other for other in field if short_hand or other.move.card.value == best.move.card.value]
    topics = [
        topic
        for topic, weight in moves.strengths(rival, field).items()
        if (moves.edge(topic, rival) >= WEIGHTY if solved else weight >= SLIGHT)
        and not _is_quiet(best, topic)
    ]
    decisive = moves.decisive(WEIGHTY if solved else SLIGHT) if moves.worse else None
    merits: list[Reason] = []
    for topic in sorted(topics, key=lambda topic: topic is not decisive):  # first, what the nudge pointed at
        compared = (rival, *(likely if topic in LAID else field))
        beaten = next((other for other in compared if moves.edge(topic, other) > 0), None)
        if beaten and (merit := _merit(moves, topic, beaten)):
            merits.append(merit)
    if not at.rules.a_perdere:  # a player expects to hear of any 7 that is won
        merits[1:1] = winnings(moves, best, (Topic.SEVENS,))
    backed: list[Reason | None] = []
    for merit in distinct(merits):  # first, or a pass could outlast the chance that it accounts for
        is_chance = merit.stance is AVOIDS and merit.chance
        backed += [merit, earlier_pass(at, merit.cards) if is_chance else None]
    return distinct(backed)


def _is_quiet(choice: ComparedMove, topic: Topic) -> bool:
    """Whether the fact is no merit. A low chance of a capture is none when that capture would be a scopa."""
    fact, sweep = choice.facts[topic], choice.facts.get(Topic.SWEEP)
    return fact.quiet or bool(topic in OPENINGS and sweep and sweep.cards and sweep.cards == fact.cards)


def _merit(moves: Comparison, topic: Topic, beaten: ComparedMove) -> Reason | None:
    own = moves.best.facts[topic]
    if moves.at.wants(topic):
        return as_reason(topic, GAINS, own)
    if topic is Topic.SWEEP and not own.amount:
        return safety(moves.at, moves.best.move, moves.best.left)
    return as_reason(topic, AVOIDS, beaten.facts[topic] if topic in LAID else own)


def _solved(moves: Comparison, rival: ComparedMove) -> list[Reason]:
    ending = moves.best.ending
    if not ending or not all(other.ending and other.ending.lead <= ending.lead for other in moves.others):
        return []
    solved = Reason(Topic.SOLVED, GAINS)
    point = ending.beats(rival.ending) if rival.ending and not rival.is_close else None
    card_names_move = sum(each.move.card == rival.move.card for each in moves.every) == 1
    if point and card_names_move:
        return [Reason(Topic.ENDING, GAINS, Cards([rival.move.card]), point=point), solved]
    return [solved]


def _why_not(moves: Comparison, rival: ComparedMove) -> Reason | None:
    """The answer to "why not the other move?", where that one looks better at first sight."""
    best = moves.best
    if rival not in moves.worse:
        return None
    if ace := waiting_ace(moves, rival):
        return ace
    card = Cards([rival.move.card])
    same_card = [other for other in moves.others if other.move.card == rival.move.card]
    other_capture = rival.move.taken and rival.move.card != best.move.card
    other_capture = other_capture and not (moves.searched and any(each.is_close for each in same_card))
    if moves.edge(Topic.CAN_WAIT, rival) > 0 and best.facts[Topic.CAN_WAIT].cards == card:
        return as_reason(Topic.CAN_WAIT, GAINS, best.facts[Topic.CAN_WAIT])
    passed_over = other_capture and not best.move.taken
    if passed_over and _is_safe(best) and all(other.facts[Topic.SWEEP].amount for other in same_card):
        return Reason(Topic.RISKY_CAPTURE, NOTES, card)
    if point := _settled_race(moves, rival):
        return Reason(Topic.SETTLED, NOTES, point=point)
    surprising = passed_over or rival.appeal > best.appeal + TEMPTING
    outweighed = math.fsum(moves.edge(topic, rival) for topic in best.facts) >= SLIGHT
    if moves.searched and surprising and other_capture and not outweighed:
        return Reason(Topic.TEMPTING_CAPTURE, NOTES, card)
    return None


def _settled_race(moves: Comparison, rival: ComparedMove) -> Point | None:
    """A point that `rival` would do more for, if only it were still open."""

    def gained(move: Move, point: Point) -> int:
        cards = Cards([move.card, *move.taken]).without([SETTEBELLO])
        number = len(cards.of_value(7) if point is Point.PRIMIERA else cards.of_suit(Suit.COINS))
        return number if move.taken else -number

    for point in (Point.PRIMIERA, Point.COINS):
        is_over = point not in moves.at.open and moves.at.rules.sides == 2
        if is_over and gained(rival.move, point) > gained(moves.best.move, point):
            return point
    return None


def _verdicts(moves: Comparison, reasons: list[Reason]) -> tuple[list[Reason], list[Reason]]:
    """How far the reasons go: the remarks that belong among the first, and those that can come last."""
    if not moves.searched:
        return [] if reasons else [Reason(Topic.RULE_OF_THUMB, GAINS)], []
    urgent: list[Reason] = []
    later: list[Reason] = []
    enough = moves.best.estimate.margin + NOTICEABLE
    if any(other.estimate.margin > enough and other.estimate.loss > 0 for other in moves.others):
        urgent.append(Reason(Topic.FOR_THE_MATCH, GAINS))
    if close := [other for other in moves.others if other.is_close]:
        equal = moves.rival([other for other in close if not _is_twin(moves.best, other)] or close)
        is_news = not moves.best.ending and not _is_twin(moves.best, equal)
        (urgent if is_news and equal is moves.rival(moves.others) else later).append(_as_good(moves, equal))
    answered = urgent or any(reason.topic in _CONCLUSIVE for reason in reasons)
    if moves.worse and not answered and not (reasons and moves.decisive(SLIGHT)):
        urgent.append(Reason(Topic.MORE_TO_IT, NOTES) if reasons else Reason(Topic.NO_SIMPLE_REASON, GAINS))
    return urgent, later


def _is_twin(one: ComparedMove, other: ComparedMove) -> bool:
    """Whether two moves differ only in the suit of the card played."""
    return (one.move.card.value, one.move.taken) == (other.move.card.value, other.move.taken)


def _as_good(moves: Comparison, equal: ComparedMove) -> Reason:
    """The remark that `equal` is about as good. It names the card if that holds for every way to play it."""
    card, is_level = equal.move.card, equal.estimate.is_level
    ways = [other for other in moves.others if other.move.card == card]
    holds = all(way.estimate.is_level if is_level else way.is_close for way in ways)
    if card == moves.best.move.card or not holds:
        return Reason(Topic.ABOUT_EQUAL, GAINS, is_level=is_level)
    is_plain = Suit.COINS not in (card.suit, moves.best.move.card.suit)
    stance = GAINS if _is_twin(moves.best, equal) and is_plain and not is_level else NOTES
    return Reason(Topic.CLOSE_CALL, stance, Cards([card]), is_level=is_level)


def is_real_risk(reason: Reason) -> bool:
    """Whether the reason warns of a scopa that is likely enough never to be left out."""
    return reason.topic is Topic.SWEEP and (reason.chance or 0) >= REAL_RISK


def _with_own_risk(moves: Comparison, reasons: list[Reason]) -> list[Reason]:
    """The reasons, with any real chance of a scopa in reply among those that a hint has room for."""
    risk = own_risk(moves, moves.best)
    if not risk:
        return reasons
    reasons = distinct([*reasons, risk, earlier_pass(moves.at, risk.cards)])
    place = next(place for place, reason in enumerate(reasons) if reason.topic is Topic.SWEEP)
    if is_real_risk(risk) and place >= SHOWN:
        reasons.insert(SHOWN - 1, reasons.pop(place))
    return reasons
