"""Which lesson covers a mistake made in a game."""

from collections.abc import Iterable, Iterator

from scopa_learn.coach import Advice
from scopa_learn.coach.reasons.contrast import contrast
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.coach.review import Decision
from scopa_learn.course.lessons.lesson import Lesson, course
from scopa_learn.game import SETTEBELLO, Move, View

MOST = 3  # lessons to suggest after a round

# A topic that is not listed has no lesson.
_TEACHES: dict[str, tuple[Topic, ...]] = {
    "the-scopa": (Topic.SCOPA,),
    "cards-and-coins": (Topic.COINS, Topic.CARDS, Topic.LAID_COIN, Topic.OPEN_COIN, Topic.PASSED_CAPTURE),
    "primiera": (Topic.PRIMIERA, Topic.SURE_PRIMIERA, Topic.LAID_PRIMIERA),
    "matches": (Topic.FOR_THE_MATCH,),
    "safe-tables": (
        Topic.SWEEP,
        Topic.HIGH_TOTAL,
        Topic.SAFE_TOTAL,
        Topic.SAFER,
        Topic.OPEN_SUM,
        Topic.OPEN_CAPTURES,
        Topic.RISKY_CAPTURE,
    ),
    "sevens": (Topic.SEVENS, Topic.LAID_SEVEN, Topic.OPEN_SEVEN),
    "the-settebello": (Topic.SETTEBELLO, Topic.LAID_PRIZE, Topic.OPEN_SETTEBELLO, Topic.HIDDEN_SETTEBELLO),
    "two-races": (Topic.SURE_COINS, Topic.SURE_CARDS, Topic.SETTLED),
    "counting-cards": (Topic.SAFE_BY_COUNTING, Topic.OPEN_DISCARD, Topic.NO_REPLY, Topic.CAN_WAIT),
    "the-last-hand": (Topic.SOLVED, Topic.ENDING),
    "the-last-capture": (Topic.LAST_CAPTURE,),
    "table-talk": (Topic.PARTNER_HOLDS, Topic.PARTNER_LEAD, Topic.PARTNER_DOUBLE),
    "doubles": (Topic.DOUBLE,),
    "spariglio": (Topic.PARIGLIO, Topic.SPARIGLIO),
    "mulinello": (Topic.MULINELLO,),
    "reading-hands": (Topic.EARLIER_PASS,),
    "napola-and-re-bello": (Topic.NAPOLA, Topic.NAPOLA_BLOCK, Topic.NAPOLA_CARD, Topic.RE_BELLO),
}
LESSON_IDS = {topic: lesson for lesson, topics in _TEACHES.items() for topic in topics}


def lesson_for(view: View, advice: Advice, move: Move) -> Lesson | None:
    """The lesson on the weightiest thing that is wrong with `move`, if the course has one."""
    lessons = {lesson.id: lesson for lesson in course()}
    names = (name for reason in contrast(view, advice, move) for name in lesson_ids(view, reason))
    return next((lessons[name] for name in names if name in lessons), None)


def lessons_for(slips: Iterable[Decision]) -> list[Lesson]:
    """The lessons on these slips, each once and in their order."""
    found = (lesson_for(slip.view, slip.advice, slip.move) for slip in slips)
    return list({lesson.id: lesson for lesson in found if lesson}.values())[:MOST]


def lesson_ids(view: View, reason: Reason) -> Iterator[str]:
    """The lessons that cover `reason` under these rules and at this stage, the closest first."""
    rules, usual = view.rules, LESSON_IDS.get(reason.topic)
    if rules.a_perdere:  # every other lesson teaches the opposite
        yield "a-perdere"
        return
    if usual is None:
        return
    if usual in ("the-scopa", "safe-tables") and rules.fifteen:  # other totals sweep
        yield "scopa-a-15"
        return
    if usual == "primiera" and rules.primiera == "sevens":
        yield "primiera-by-sevens"
        return
    if reason.topic is Topic.LAID_PRIZE and SETTEBELLO not in reason.cards:
        yield "napola-and-re-bello"
        return
    if usual in ("the-last-hand", "the-last-capture") and not rules.has_stock:
        yield "scopone-endings"
    # With two players and no stock left, counting names the other hand.
    if usual == "counting-cards" and rules.players == 2 and not view.stock_size:
        yield "the-last-hand"
    yield usual
