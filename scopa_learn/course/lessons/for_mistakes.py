"""Which lesson covers a mistake made in a game."""

from collections.abc import Iterable, Iterator

from scopa_learn.coach import Advice
from scopa_learn.coach.card_worth import is_primiera_by_suit
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.coach.review import Decision
from scopa_learn.course.lessons.lesson import Lesson, course
from scopa_learn.game import Move, Point, Rules, View
from scopa_learn.game.captures import ranks_pair_up

MOST = 3  # lessons to suggest after a round

_TEACHES: dict[str, tuple[Topic, ...]] = {
    "the-scopa": (Topic.SCOPA,),
    "matches": (Topic.FOR_THE_MATCH,),
    "counting-cards": (Topic.SAFE_BY_COUNTING, Topic.SAFER, Topic.OUT_OF_REACH),
    "the-last-hand": (Topic.KNOWN_HAND,),
    "the-last-capture": (Topic.LAST_CAPTURE,),
    "table-talk": (Topic.PARTNER_TAKES,),
    "doubles": (Topic.DOUBLE, Topic.PARTNER_LEAD, Topic.PARTNER_DOUBLE),
    "spariglio": (Topic.PARIGLIO, Topic.SPARIGLIO),
    "mulinello": (Topic.MULINELLO,),
    "reading-hands": (Topic.EARLIER_PASS,),
    "asso-piglia-tutto": (Topic.ACE_GUARD, Topic.ACE_KEPT, Topic.ACE_HOME),
}
# A reason whose topic is not listed has the lesson of its point.
LESSON_IDS: dict[Topic | Point | None, str] = {
    **{topic: lesson for lesson, topics in _TEACHES.items() for topic in topics},
    Point.SCOPE: "safe-tables",
    Point.CARDS: "two-races",
    Point.COINS: "two-races",
    Point.PRIMIERA: "sevens",
    Point.SETTEBELLO: "the-settebello",
    **dict.fromkeys((Point.NAPOLA, Point.RE_BELLO, Point.PICCOLA, Point.GRANDE), "napola-and-re-bello"),
}
# These take Scopa's captures for granted: the first in what they teach, the second in their examples.
_ON_CAPTURES = ("the-scopa", "safe-tables", "doubles", "spariglio", "mulinello")
_ON_CARDS = ("sevens", "the-settebello", "counting-cards", "napola-and-re-bello", "asso-piglia-tutto")


def lesson_for(view: View, advice: Advice, move: Move) -> Lesson | None:
    """The lesson on what sets the best move apart from `move`. An idea with a name comes before its point."""
    lessons, hint = {lesson.id: lesson for lesson in course()}, explanation(view, advice, move)
    reasons = sorted(hint.reasons if hint.matters else (), key=lambda reason: reason.topic not in LESSON_IDS)
    names = (name for reason in reasons for name in lesson_ids(view, reason))
    return next((lessons[name] for name in names if name in lessons), None)


def lessons_for(slips: Iterable[Decision]) -> list[Lesson]:
    """The lessons on these slips, each once and in their order."""
    found = (lesson_for(slip.view, slip.advice, slip.move) for slip in slips)
    return list({lesson.id: lesson for lesson in found if lesson}.values())[:MOST]


def lesson_ids(view: View, reason: Reason) -> Iterator[str]:
    """The lessons that cover `reason` under these rules and at this stage, the closest first."""
    rules, usual = view.rules, LESSON_IDS.get(reason.topic) or LESSON_IDS.get(reason.point)
    if not (usual := in_this_game(rules, usual or "")):
        return
    if usual in ("the-last-hand", "the-last-capture") and not rules.has_stock:
        yield "scopone-endings"
    # With two players and no stock left, counting names the other hand.
    if usual == "counting-cards" and rules.players == 2 and not view.stock_size:
        yield "the-last-hand"
    yield usual


def has_own_lesson(rules: Rules) -> bool:
    """Whether a lesson has the name of the game, as for Scopa's relatives."""
    return any(lesson.id == rules.name for lesson in course())


def in_this_game(rules: Rules, usual: str) -> str:
    """The lesson `usual`, unless it would mislead under these rules: then the one that teaches them."""
    own = rules.name if has_own_lesson(rules) else ""
    if rules.a_perdere:  # every other lesson teaches the opposite
        return "a-perdere"
    if usual == "sevens" and not is_primiera_by_suit(rules):
        return own or "primiera-by-sevens"
    if ranks_pair_up(rules) or usual not in _ON_CAPTURES + (_ON_CARDS if own else ()):
        return usual
    return own or ("asso-piglia-tutto" if rules.ace_takes_all else "scopa-a-15")
