"""What is said of a move that is not the best one."""

import math

from scopa_learn.coach.reasons.comparing import ComparedMove, Comparison, as_reason, distinct
from scopa_learn.coach.reasons.known_ideas import lost_guard, trapped_settebello
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, HAUL, MISSES, NOTES, ON_THE_SPOT, SUFFERS, Topic
from scopa_learn.game import SETTEBELLO, Cards

MOST = 3  # sentences
SLIGHT = 0.04  # points; a smaller difference explains nothing
WEIGHTY = 0.4  # points; a lighter fact may not survive to the end of a solved hand
SHARE = 0.25  # facts that weigh less than this share of the loss are not passed off as the whole story

# That a good card is laid down is said before the chance of losing it.
_CAUSES = (
    (Topic.LAID_PRIZE, Topic.OPEN_SETTEBELLO),
    (Topic.LAID_SEVEN, Topic.OPEN_SEVEN),
    (Topic.LAID_COIN, Topic.OPEN_COIN),
)


def against(moves: Comparison, choice: ComparedMove) -> list[Reason]:
    """From one to `MOST` reasons, the most important first."""
    if moves.searched and choice.is_close:
        equal = Reason(Topic.ABOUT_EQUAL, NOTES, is_level=choice.estimate.is_level)
        return distinct([equal, *_what_it_does(moves, choice)])[:MOST]
    if not moves.searched:
        return faults(moves, choice)[:MOST] or [Reason(Topic.RULE_OF_THUMB, MISSES)]
    best = moves.best
    if is_for_the_match(moves, choice):
        return [Reason(Topic.FOR_THE_MATCH, MISSES), *faults(moves, choice)][:MOST]
    if best.ending and choice.ending:
        point = best.ending.beats(choice.ending)
        decided = [Reason(Topic.ENDING, MISSES, point=point)] if point else []
        solved = Reason(Topic.SOLVED, MISSES, count=best.ending.lead - choice.ending.lead)
        cause = faults(moves, choice, WEIGHTY)[:1]
        return [*cause, *decided, solved, *_punishment(choice)][:MOST]
    found = faults(moves, choice)
    if classic := lost_guard(moves, choice) or trapped_settebello(moves, choice):
        # It waits behind a point lost on the spot, and behind a sentence that gives no card away.
        waits = found and (found[0].topic in (*ON_THE_SPOT, Topic.SWEEP) or best.move.card == SETTEBELLO)
        found.insert(1 if waits else 0, classic)
    if not found:
        return [Reason(Topic.NO_SIMPLE_REASON, MISSES)]
    if (found[0].topic, found[0].stance) == (Topic.SWEEP, SUFFERS):
        found.insert(1, Reason(Topic.SAFER, NOTES, chance=best.facts[Topic.SWEEP].chance))
    if math.fsum(moves.edges(choice).values()) < SHARE * choice.estimate.loss:
        return [*found[: MOST - 1], Reason(Topic.MORE_TO_IT, NOTES)]
    return found[:MOST]


def own_risk(moves: Comparison, choice: ComparedMove) -> Reason | None:
    """The warning that a good move may still give a scopa away, if it may."""
    risk = None if moves.at.rules.a_perdere else choice.facts.get(Topic.SWEEP)
    return as_reason(Topic.SWEEP, NOTES, risk) if risk and risk.amount else None


def _what_it_does(moves: Comparison, choice: ComparedMove) -> list[Reason | None]:
    if moves.at.rules.a_perdere:
        return []
    points = winnings(moves, choice, ON_THE_SPOT)
    gains = points or winnings(moves, choice, (*HAUL, Topic.SET_UP, Topic.DOUBLE))[:1]
    return [*gains[:1], own_risk(moves, choice), *gains[1:]]


def _punishment(choice: ComparedMove) -> list[Reason]:
    reply = choice.ending.reply if choice.ending else None
    return [Reason(Topic.ENDING, NOTES, Cards([reply.card]), table=reply.taken)] if reply else []


def is_for_the_match(moves: Comparison, worse: ComparedMove) -> bool:
    """Whether only the match score can account for a move being graded worse."""
    return moves.searched and worse.estimate.margin >= moves.best.estimate.margin


def faults(moves: Comparison, choice: ComparedMove, least: float = SLIGHT) -> list[Reason]:
    """The topics on which `choice` is at least `least` points behind the best move, weightiest first."""
    topics = [topic for topic, edge in moves.edges(choice).items() if edge >= least]
    for laid, taken in _CAUSES:
        if laid in topics and taken in topics[: topics.index(laid)]:
            topics.remove(laid)
            topics.insert(topics.index(taken), laid)
    return distinct(_fault(moves, choice, topic) for topic in topics)


def _fault(moves: Comparison, choice: ComparedMove, topic: Topic) -> Reason | None:
    if topic is Topic.CARDS and not choice.move.taken:
        return Reason(Topic.PASSED_CAPTURE, NOTES)
    if moves.at.wants(topic):
        return as_reason(topic, MISSES, moves.best.facts[topic])
    return as_reason(topic, SUFFERS, choice.facts[topic])


def winnings(moves: Comparison, choice: ComparedMove, topics: tuple[Topic, ...]) -> list[Reason]:
    """What `choice` wins, whatever the other moves do."""
    stance = SUFFERS if moves.at.rules.a_perdere else GAINS
    facts = ((topic, choice.facts.get(topic)) for topic in topics)
    return distinct(as_reason(topic, stance, fact) for topic, fact in facts if fact and fact.amount)
