"""What a reason can be about, and how a move can stand to it."""

from enum import StrEnum, auto
from typing import TypeAlias

from scopa_learn.game import Point


class Topic(StrEnum):
    """What a reason is about."""

    # Points won on the spot, most important first.
    SCOPA = auto()
    LAST_CAPTURE = auto()
    NAPOLA = auto()
    SETTEBELLO = auto()
    RE_BELLO = auto()
    BONUS = auto()  # any other that a house rule adds
    SURE_PRIMIERA = auto()
    SURE_COINS = auto()
    SURE_CARDS = auto()
    # Steps towards a point.
    NAPOLA_BLOCK = auto()
    NAPOLA_CARD = auto()
    SEVENS = auto()
    COINS = auto()
    PRIMIERA = auto()
    CARDS = auto()
    # The card that is laid down.
    LAID_PRIZE = auto()
    LAID_SEVEN = auto()
    LAID_COIN = auto()
    LAID_PRIMIERA = auto()
    DOUBLE = auto()
    # What is left for the next player.
    SWEEP = auto()
    HIGH_TOTAL = auto()
    SAFE_TOTAL = auto()
    SAFE_BY_COUNTING = auto()
    SAFER = auto()
    EARLIER_PASS = auto()
    OPEN_SETTEBELLO = auto()
    HIDDEN_SETTEBELLO = auto()
    OPEN_SEVEN = auto()
    OPEN_COIN = auto()
    OPEN_SUM = auto()
    OPEN_DISCARD = auto()
    OPEN_CAPTURES = auto()
    NO_REPLY = auto()
    LATER_SWEEP = auto()
    # Plans for a later turn.
    SAVED_CAPTURE = auto()
    SAFE_CARD = auto()
    SET_UP = auto()
    TRAP = auto()
    CAN_WAIT = auto()
    MULINELLO = auto()
    PARIGLIO = auto()
    SPARIGLIO = auto()
    PARTNER_HOLDS = auto()
    PARTNER_LEAD = auto()
    PARTNER_DOUBLE = auto()
    # Remarks on the choice as a whole.
    ONLY_MOVE = auto()
    TAKES_NOTHING = auto()
    NOTHING_TO_TAKE = auto()
    PASSED_CAPTURE = auto()
    PASSED_POINT = auto()
    ALL_SAFE = auto()
    RISKY_CAPTURE = auto()
    TEMPTING_CAPTURE = auto()
    SETTLED = auto()
    SOLVED = auto()
    ENDING = auto()
    FOR_THE_MATCH = auto()
    CLOSE_CALL = auto()
    ABOUT_EQUAL = auto()
    NO_SIMPLE_REASON = auto()
    MORE_TO_IT = auto()
    RULE_OF_THUMB = auto()


class Stance(StrEnum):
    """How the move stands to the topic. A perdere turns what is gained into what is suffered."""

    GAINS = auto()  # it has a good thing
    MISSES = auto()  # it lacks a good thing that the best move has
    SUFFERS = auto()  # it has a bad thing
    AVOIDS = auto()  # it lacks a bad thing that another move has
    NOTES = auto()
    SECURES = auto()  # a proof shows that it has a good thing, whatever is played
    ALLOWS = auto()  # a proof shows that an opponent can then have it
    FAILS = auto()  # it does not do what a lesson asks


GAINS, MISSES, SUFFERS, AVOIDS, NOTES, SECURES, ALLOWS, FAILS = Stance
Sentences: TypeAlias = dict[tuple[Topic, Stance], str]

ON_THE_SPOT = tuple(Topic)[: list(Topic).index(Topic.SURE_CARDS) + 1]
SURE = {Point.PRIMIERA: Topic.SURE_PRIMIERA, Point.COINS: Topic.SURE_COINS, Point.CARDS: Topic.SURE_CARDS}
HAUL = (Topic.SEVENS, Topic.COINS, Topic.CARDS)
LAID = (Topic.LAID_PRIZE, Topic.LAID_SEVEN, Topic.LAID_COIN, Topic.LAID_PRIMIERA)
# Several views of the same captures, so one of them is enough.
OPENINGS = (
    Topic.HIDDEN_SETTEBELLO,
    Topic.OPEN_SEVEN,
    Topic.OPEN_COIN,
    Topic.OPEN_SUM,
    Topic.OPEN_DISCARD,
    Topic.OPEN_CAPTURES,
)
HAZARDS = frozenset([Topic.SWEEP, Topic.OPEN_SETTEBELLO, *OPENINGS, *LAID])
