"""What a reason can be about, and how a move can stand to it."""

from enum import StrEnum, auto
from typing import TypeAlias

from scopa_learn.game import Point


class Topic(StrEnum):
    """What a reason is about."""

    # How a scopa is won or given away.
    SCOPA = auto()
    SWEEP = auto()
    NO_SAFE_MOVE = auto()
    TRAP = auto()
    LURE = auto()
    LATER_SWEEP = auto()
    # How cards are won or lost.
    TAKE_NOW = auto()
    BANK = auto()
    HAUL = auto()
    CARD_COUNT = auto()
    LAID = auto()
    OPEN_CARD = auto()
    OPEN_SUM = auto()
    OPEN_CAPTURES = auto()
    GUARD = auto()
    SET_UP = auto()
    CAN_WAIT = auto()
    PARTNER_TAKES = auto()
    LAST_CAPTURE = auto()
    KEEP = auto()
    NEXT_CAPTURE = auto()
    MATCH_TO_COME = auto()
    SPARE = auto()
    FATE = auto()
    LATER = auto()
    # Why the best move is safer.
    HIGH_TOTAL = auto()
    LOW_TOTAL = auto()
    SAFE_TOTAL = auto()
    SAFE_BY_COUNTING = auto()
    SAFER = auto()
    OUT_OF_REACH = auto()
    HARDER_TO_TAKE = auto()
    NO_SEVEN = auto()
    EARLIER_PASS = auto()
    KNOWN_HAND = auto()
    # The game's own ideas.
    DOUBLE = auto()
    MULINELLO = auto()
    PARIGLIO = auto()
    SPARIGLIO = auto()
    PAIRED = auto()
    PARTNER_DOUBLE = auto()
    PARTNER_LEAD = auto()
    SWEEP_AGAIN = auto()
    # The ideas of its relatives.
    ACE_GUARD = auto()
    ACE_KEPT = auto()
    ACE_HOME = auto()
    MATTA = auto()
    COMBINATION = auto()
    CAPPOTTO = auto()
    # What is at stake, and the price.
    SETTEBELLO = auto()
    SEVENS = auto()
    PRIMIERA = auto()
    COIN_RACE = auto()
    CARD_RACE = auto()
    CHANCE = auto()
    SURE_PRIMIERA = auto()
    SURE_COINS = auto()
    SURE_CARDS = auto()
    SOLVED = auto()
    SETTLED = auto()
    PASSED_CAPTURE = auto()
    PASSED_POINT = auto()
    # The choice as a whole.
    ONLY_MOVE = auto()
    ABOUT_EQUAL = auto()
    CLOSE_CALL = auto()
    NARROW = auto()
    WATCH = auto()
    FOR_THE_MATCH = auto()
    RULE_OF_THUMB = auto()
    # Only in proofs and lessons.
    SAFE_CARD = auto()
    SAVED_CAPTURE = auto()
    OPEN_SETTEBELLO = auto()
    ENDING = auto()
    LOST_POINT = auto()
    LOST_ENDING = auto()
    TAKES_NOTHING = auto()
    NOTHING_TO_TAKE = auto()


class Stance(StrEnum):
    """How the move stands to the topic."""

    GAINS = auto()  # the best move has a good thing
    MISSES = auto()  # the rival lacks it
    SUFFERS = auto()  # the rival has a bad thing
    INVERTS = auto()  # it holds in a perdere, where points count against their winner
    NOTES = auto()
    SECURES = auto()  # a proof shows that it has a good thing, whatever is played
    ALLOWS = auto()  # a proof shows that an opponent can then have it
    FAILS = auto()  # it does not do what a lesson asks


GAINS, MISSES, SUFFERS, INVERTS, NOTES, SECURES, ALLOWS, FAILS = Stance
Sentences: TypeAlias = dict[tuple[Topic, Stance], str]

SURE = {Point.PRIMIERA: Topic.SURE_PRIMIERA, Point.COINS: Topic.SURE_COINS, Point.CARDS: Topic.SURE_CARDS}
