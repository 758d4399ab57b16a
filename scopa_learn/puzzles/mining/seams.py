"""The library's recipe: where to look for puzzles, and how many to take from each place."""

from dataclasses import dataclass
from enum import Enum, auto

from scopa_learn.game import Rules


class Kind(Enum):
    OPEN = auto()  # the last deal, with every hand deduced or shown
    HIDDEN = auto()
    SIMULATED = auto()


@dataclass(frozen=True, slots=True)
class Seam:
    count: int
    rules: Rules
    kind: Kind
    cards_left: range  # still to be played in the round
    goals: tuple[str, ...] = ("best",)
    obvious: bool | None = False  # whether the greedy player finds the first move; None takes both
    theme: str = ""  # one that would otherwise be rare
    budget: int = 4_000  # positions; it also keeps the page quick, which searches again as the learner plays


SCOPA, THREE, PAIRS = (Rules.preset("scopa", players=players) for players in (2, 3, 4))
SCOPONE, SCOPONE_TEN = Rules.preset("scopone"), Rules.preset("scopone-ten")
VARIANTS = (
    Rules.preset("scopa-casual"),
    Rules.preset("scopa", single_first=False),
    Rules.preset("scopa", faces_take_sums=False),
    Rules.preset("scopa", fewest_cards=True),
    Rules.preset("scopa", last_play_scopa=True),
    Rules.preset("scopa", primiera="sevens"),
    Rules.preset("scopa", napola=True),
    Rules.preset("scopa", re_bello=True),
    Rules.preset("scopa", a_perdere=True),
    Rules.preset("scopa", ace_takes_all=True),
    Rules.preset("scopa", fifteen=True),
)
RACES = ("primiera", "coins", "cards")
PRIZES = (*RACES, "settebello", "sweep", "last capture")
DEFENCES = ("no sweep", "save settebello")

MIDDLE, LAST_DEAL = range(7, 37), range(3, 7)  # of Scopa for two
TWO_EACH, THREE_EACH, TWO_OR_THREE = range(5, 9), range(9, 13), range(5, 13)  # of a game for four

SEAMS = (
    # For beginners.
    Seam(15, SCOPA, Kind.HIDDEN, MIDDLE, ("sweep in 1",), obvious=True),
    Seam(15, SCOPA, Kind.HIDDEN, MIDDLE, ("settebello",), obvious=True),
    Seam(30, SCOPA, Kind.HIDDEN, MIDDLE, ("no sweep",), obvious=True),
    Seam(25, SCOPA, Kind.HIDDEN, MIDDLE, (*RACES, "save settebello"), obvious=True),
    Seam(10, SCOPA, Kind.HIDDEN, MIDDLE, ("save settebello",), obvious=True),
    Seam(50, SCOPA, Kind.OPEN, LAST_DEAL, PRIZES, obvious=True),
    Seam(15, SCOPONE, Kind.HIDDEN, range(5, 17), ("no sweep in 1", "settebello in 1"), obvious=True),
    Seam(15, SCOPONE, Kind.OPEN, TWO_EACH, PRIZES, obvious=True),
    # Endings with every card known.
    Seam(70, SCOPA, Kind.OPEN, LAST_DEAL),
    Seam(130, SCOPA, Kind.OPEN, range(5, 7)),
    Seam(130, SCOPA, Kind.OPEN, LAST_DEAL, (*RACES, "settebello", "last capture")),
    Seam(10, SCOPA, Kind.OPEN, LAST_DEAL, ("sweep",)),
    Seam(13, SCOPA, Kind.OPEN, LAST_DEAL, ("best", *RACES), obvious=None, theme="choose-capture"),
    Seam(100, SCOPONE, Kind.OPEN, TWO_EACH),
    Seam(70, SCOPONE, Kind.OPEN, THREE_EACH),
    Seam(40, SCOPONE, Kind.OPEN, TWO_OR_THREE, PRIZES),
    Seam(15, SCOPONE, Kind.OPEN, TWO_OR_THREE, ("sweep",)),
    Seam(20, SCOPONE, Kind.OPEN, TWO_OR_THREE, ("settebello",)),
    Seam(15, SCOPONE, Kind.OPEN, TWO_OR_THREE, ("last capture",), theme="spariglio"),
    Seam(15, SCOPONE, Kind.OPEN, TWO_OR_THREE, theme="sacrifice"),
    Seam(20, SCOPONE, Kind.OPEN, range(13, 15), obvious=None, budget=12_000),
    Seam(4, SCOPONE, Kind.OPEN, range(17, 18), obvious=None, budget=40_000),
    Seam(25, SCOPONE_TEN, Kind.OPEN, TWO_OR_THREE),
    Seam(12, PAIRS, Kind.OPEN, TWO_OR_THREE),
    Seam(12, THREE, Kind.OPEN, range(4, 10)),
    *(Seam(4, rules, Kind.OPEN, LAST_DEAL, obvious=None) for rules in VARIANTS),
    # Whatever the hidden cards are.
    Seam(70, SCOPA, Kind.HIDDEN, MIDDLE, ("no sweep",)),
    Seam(25, SCOPA, Kind.HIDDEN, MIDDLE, ("save settebello", "settebello", *RACES)),
    Seam(20, SCOPONE, Kind.HIDDEN, range(5, 15), DEFENCES, budget=1_500),
    Seam(50, SCOPONE, Kind.HIDDEN, TWO_EACH, ("best", *PRIZES)),
    # The coach's choice.
    Seam(20, SCOPA, Kind.SIMULATED, MIDDLE),
    Seam(3, SCOPONE, Kind.SIMULATED, range(13, 25)),
)
