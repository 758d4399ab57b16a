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
    hand_sizes: tuple[int, ...]  # the solver's
    goals: tuple[str, ...] = ("best",)
    obvious: bool = False  # whether the greedy player must find the first move, or must miss it
    theme: str = ""  # one that would otherwise be rare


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

SEAMS = (
    # For beginners.
    Seam(15, SCOPA, Kind.HIDDEN, (3,), ("sweep in 1",), obvious=True),
    Seam(15, SCOPA, Kind.HIDDEN, (3,), ("settebello",), obvious=True),
    Seam(30, SCOPA, Kind.HIDDEN, (3,), ("no sweep",), obvious=True),
    Seam(25, SCOPA, Kind.HIDDEN, (3,), ("coins", "cards", "primiera", "save settebello"), obvious=True),
    Seam(50, SCOPA, Kind.OPEN, (2, 3), PRIZES, obvious=True),
    Seam(20, SCOPONE, Kind.HIDDEN, (3, 4), ("no sweep", "settebello", "coins"), obvious=True),
    Seam(15, SCOPONE, Kind.OPEN, (2,), PRIZES, obvious=True),
    # Endings with every card known.
    Seam(190, SCOPA, Kind.OPEN, (2, 3)),
    Seam(70, SCOPA, Kind.OPEN, (2, 3), (*RACES, "settebello", "last capture")),
    Seam(30, SCOPA, Kind.OPEN, (2, 3), ("sweep",)),
    Seam(60, SCOPONE, Kind.OPEN, (2,)),
    Seam(70, SCOPONE, Kind.OPEN, (3,)),
    Seam(50, SCOPONE, Kind.OPEN, (2, 3), PRIZES),
    Seam(20, SCOPONE, Kind.OPEN, (3, 4), ("settebello",)),
    Seam(20, SCOPONE, Kind.OPEN, (2, 3), ("best", "last capture"), theme="spariglio"),
    Seam(15, SCOPONE, Kind.OPEN, (2, 3), theme="sacrifice"),
    Seam(40, SCOPONE, Kind.OPEN, (4,)),
    Seam(12, SCOPONE, Kind.OPEN, (5,)),
    Seam(25, SCOPONE_TEN, Kind.OPEN, (2, 3)),
    Seam(12, PAIRS, Kind.OPEN, (2, 3)),
    Seam(12, THREE, Kind.OPEN, (2, 3)),
    *(Seam(6, rules, Kind.OPEN, (2, 3)) for rules in VARIANTS),
    # Whatever the hidden cards are.
    Seam(70, SCOPA, Kind.HIDDEN, (2, 3), ("no sweep",)),
    Seam(35, SCOPA, Kind.HIDDEN, (2, 3), ("save settebello", "settebello", *RACES)),
    Seam(35, SCOPONE, Kind.HIDDEN, (2, 3, 4), DEFENCES),
    Seam(70, SCOPONE, Kind.HIDDEN, (2, 3), ("best", *PRIZES)),
    Seam(10, SCOPONE_TEN, Kind.HIDDEN, (2, 3), ("best", *PRIZES)),
    # The coach's choice.
    Seam(20, SCOPA, Kind.SIMULATED, (2, 3)),
    Seam(10, SCOPONE, Kind.SIMULATED, (4, 5, 6)),
)
