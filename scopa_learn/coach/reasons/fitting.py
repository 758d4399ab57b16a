"""Which sentences go into a hint, that it may fit a phone and say nothing twice."""

from dataclasses import replace

from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.game import Cards

MOST = 3  # sentences
# A hint has one sentence at most from each of these.
_ALIKE = (
    (
        Topic.SAFER,
        Topic.EARLIER_PASS,
        Topic.HIGH_TOTAL,
        Topic.LOW_TOTAL,
        Topic.SAFE_TOTAL,
        Topic.SAFE_BY_COUNTING,
    ),
    *((Topic.LOW_TOTAL, topic) for topic in (Topic.OUT_OF_REACH, Topic.OPEN_CAPTURES)),
    (Topic.ACE_GUARD, Topic.HIGH_TOTAL),
    *((Topic.ACE_KEPT, topic) for topic in (Topic.SET_UP, Topic.KEEP, Topic.NEXT_CAPTURE)),
    (Topic.OUT_OF_REACH, Topic.OPEN_CAPTURES, Topic.HARDER_TO_TAKE, Topic.DOUBLE, Topic.EARLIER_PASS),
    (Topic.SAFE_BY_COUNTING, Topic.OUT_OF_REACH, Topic.OPEN_CAPTURES),
    (Topic.NO_SEVEN, Topic.OPEN_CAPTURES, Topic.OPEN_SUM),
    (Topic.CAN_WAIT, Topic.SET_UP, Topic.TRAP, Topic.LURE, Topic.OPEN_CAPTURES),
    (Topic.KEEP, Topic.SPARE),
    (Topic.KEEP, Topic.NEXT_CAPTURE),
    (Topic.GUARD, Topic.TRAP, Topic.MULINELLO),
    (Topic.PAIRED, Topic.PARIGLIO, Topic.SPARIGLIO),
)
LONG = (
    Topic.EARLIER_PASS,
    Topic.MULINELLO,
    Topic.PARIGLIO,
    Topic.SPARIGLIO,
    Topic.PARTNER_DOUBLE,
    Topic.PARTNER_LEAD,
)


def fitted(*reasons: Reason | None) -> tuple[Reason, ...]:
    """The first few that do not repeat one another. A long sentence takes the room of two."""
    said: list[Reason] = []
    twins = {Cards([e.card]): e for e in reasons if e and e.card and e.topic is Topic.DOUBLE}
    for reason in filter(None, reasons):
        if reason.topic is Topic.SET_UP and (twin := twins.get(reason.table)):
            reason = replace(twin, point=reason.point)  # which says the same, and why
        alike = {reason.topic}.union(*(topics for topics in _ALIKE if reason.topic in topics))
        is_full = len(said) >= MOST - any(each.topic in LONG for each in (*said, reason))
        if not is_full and not any(each.topic in alike for each in said):
            said.append(reason)
    return tuple(said)
