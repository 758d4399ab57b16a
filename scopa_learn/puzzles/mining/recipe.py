"""The library's recipe: where to look for puzzles, and how many to take from each place."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import chain

from scopa_learn.game import Cards, Round, Rules
from scopa_learn.game.matta import PLAIN
from scopa_learn.puzzles.goals import Aim, Goal
from scopa_learn.puzzles.prover.search import Search

MARGINS = range(-1, 5)  # nobody cares to lose by 4 and not 5, or to win by 6 and not 5


class PuzzleKind(Enum):
    """How much the solver is shown, and so which proof the puzzle gets."""

    OPEN = auto()  # the last deal, with every hand deduced or shown
    HIDDEN = auto()
    SIMULATED = auto()
    LONG = auto()  # open too, and held to more: see `long_endings`


@dataclass(frozen=True, slots=True)
class Source:
    """One line of the recipe: `count` puzzles from deals of one game."""

    count: int
    rules: Rules
    kind: PuzzleKind
    cards_left: range  # still to be played in the round
    goals: tuple[str, ...] = ("best",)
    obvious: bool | None = False  # whether the greedy player finds the first move; None takes both
    theme: str = ""  # one that would otherwise be rare
    budget: int = 4_000  # positions; it also keeps the page quick, which searches again as the learner plays
    wants: Callable[[Round], bool] = bool  # a kind of position that would otherwise be rare
    shuffles: int = 0  # see `variations` for both
    resuitings: int = 0
    patience: int = 200  # deals for each puzzle; a source that is poorer than this is given up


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

RECIPE = (
    # For beginners.
    Source(15, SCOPA, PuzzleKind.HIDDEN, MIDDLE, ("sweep in 1",), obvious=True),
    Source(15, SCOPA, PuzzleKind.HIDDEN, MIDDLE, ("settebello",), obvious=True),
    Source(30, SCOPA, PuzzleKind.HIDDEN, MIDDLE, ("no sweep",), obvious=True),
    Source(25, SCOPA, PuzzleKind.HIDDEN, MIDDLE, (*RACES, "save settebello"), obvious=True),
    Source(10, SCOPA, PuzzleKind.HIDDEN, MIDDLE, ("save settebello",), obvious=True),
    Source(50, SCOPA, PuzzleKind.OPEN, LAST_DEAL, PRIZES, obvious=True),
    Source(15, SCOPONE, PuzzleKind.HIDDEN, range(5, 17), ("no sweep in 1", "settebello in 1"), obvious=True),
    Source(15, SCOPONE, PuzzleKind.OPEN, TWO_EACH, PRIZES, obvious=True),
    # Endings with every card known.
    Source(70, SCOPA, PuzzleKind.OPEN, LAST_DEAL),
    Source(130, SCOPA, PuzzleKind.OPEN, range(5, 7)),
    Source(130, SCOPA, PuzzleKind.OPEN, LAST_DEAL, (*RACES, "settebello", "last capture")),
    Source(10, SCOPA, PuzzleKind.OPEN, LAST_DEAL, ("sweep",)),
    Source(13, SCOPA, PuzzleKind.OPEN, LAST_DEAL, ("best", *RACES), obvious=None, theme="choose-capture"),
    Source(100, SCOPONE, PuzzleKind.OPEN, TWO_EACH),
    Source(70, SCOPONE, PuzzleKind.OPEN, THREE_EACH),
    Source(40, SCOPONE, PuzzleKind.OPEN, TWO_OR_THREE, PRIZES),
    Source(15, SCOPONE, PuzzleKind.OPEN, TWO_OR_THREE, ("sweep",)),
    Source(20, SCOPONE, PuzzleKind.OPEN, TWO_OR_THREE, ("settebello",)),
    Source(15, SCOPONE, PuzzleKind.OPEN, TWO_OR_THREE, ("last capture",), theme="spariglio"),
    Source(15, SCOPONE, PuzzleKind.OPEN, TWO_OR_THREE, theme="sacrifice"),
    Source(20, SCOPONE, PuzzleKind.OPEN, range(13, 15), obvious=None, budget=12_000),
    Source(4, SCOPONE, PuzzleKind.OPEN, range(17, 18), obvious=None, budget=40_000),
    Source(25, SCOPONE_TEN, PuzzleKind.OPEN, TWO_OR_THREE),
    Source(12, PAIRS, PuzzleKind.OPEN, TWO_OR_THREE),
    Source(12, THREE, PuzzleKind.OPEN, range(4, 10)),
    *(Source(4, rules, PuzzleKind.OPEN, LAST_DEAL, obvious=None) for rules in VARIANTS),
    # Whatever the hidden cards are.
    Source(70, SCOPA, PuzzleKind.HIDDEN, MIDDLE, ("no sweep",)),
    Source(25, SCOPA, PuzzleKind.HIDDEN, MIDDLE, ("save settebello", "settebello", *RACES)),
    Source(20, SCOPONE, PuzzleKind.HIDDEN, range(5, 15), DEFENCES, budget=1_500),
    Source(50, SCOPONE, PuzzleKind.HIDDEN, TWO_EACH, ("best", *PRIZES)),
    # The coach's choice.
    Source(20, SCOPA, PuzzleKind.SIMULATED, MIDDLE),
    Source(3, SCOPONE, PuzzleKind.SIMULATED, range(13, 25)),
)

# Of Scopone. Each card more doubles the work of a proof, which the page repeats.
FOUR_MOVES, FOUR_EACH, FIVE_MOVES = range(13, 15), range(15, 17), range(17, 18)
_long = partial(Source, kind=PuzzleKind.LONG, shuffles=30, patience=1_000)

LONG_ENDINGS = (
    _long(62, SCOPONE, cards_left=FOUR_MOVES, budget=10_000, theme="last-capture"),
    _long(25, SCOPONE, cards_left=FOUR_MOVES, budget=10_000, theme="spariglio"),
    _long(10, SCOPONE_TEN, cards_left=FOUR_MOVES, budget=10_000, theme="last-capture"),
    _long(13, SCOPONE, cards_left=FOUR_EACH, budget=15_000),
    _long(16, SCOPONE, cards_left=FIVE_MOVES, budget=40_000),
    _long(4, SCOPONE, cards_left=FIVE_MOVES, budget=40_000, theme="last-capture"),
)

ESCOBA, CHKOBBA, CIRULLA = map(Rules.preset, ("escoba", "chkobba", "cirulla"))
LAST_HANDS, ATTACKS = range(5, 7), ("sweep in 1", "settebello in 1")
_open = partial(Source, kind=PuzzleKind.OPEN, cards_left=LAST_DEAL, patience=1_000)
_hidden = partial(Source, kind=PuzzleKind.HIDDEN, cards_left=MIDDLE, obvious=None, patience=1_000)


def _faces_a_declared_hand(round_: Round) -> bool:
    return any(cards for seat, cards in enumerate(round_.face_up) if seat != round_.turn)


def _has_a_matta(round_: Round) -> bool:
    return round_.matta_value != PLAIN


def _decides_the_bermila(round_: Round) -> bool:
    """Whether only some first moves make sure of it, where the sixes may count. It mostly follows Scopa."""
    sevens, sixes = ([len(pile.of_value(value)) for pile in round_.piles] for value in (7, 6))
    if max(sevens) != 2 or sum(sixes) == 4:
        return False
    search = Search.of(round_, Cards.of(chain(*round_.hands)), Goal(Aim.PRIMIERA))
    return 0 < len(search.answers(search.start)) < len(round_.legal_moves())


_chkobba = partial(_open, obvious=None, shuffles=6, resuitings=10, wants=_decides_the_bermila)

RELATED_GAMES = (
    _hidden(5, ESCOBA, goals=ATTACKS),
    _hidden(5, ESCOBA, goals=DEFENCES),
    _open(4, ESCOBA, goals=PRIZES, obvious=True),
    _open(8, ESCOBA, goals=PRIZES),
    _open(10, ESCOBA, cards_left=LAST_HANDS),
    _open(4, Rules.preset("escoba", players=4), cards_left=TWO_EACH),
    _hidden(7, CHKOBBA, goals=("primiera in 1",)),
    _chkobba(5, CHKOBBA, goals=("primiera",)),
    _chkobba(19, CHKOBBA),
    _hidden(4, CIRULLA, goals=ATTACKS),
    _hidden(4, CIRULLA, goals=DEFENCES),
    _hidden(4, CIRULLA, goals=("sweep in 2", *DEFENCES), wants=_faces_a_declared_hand),
    _hidden(4, CIRULLA, goals=(*ATTACKS, *DEFENCES), wants=_has_a_matta),
    _open(3, CIRULLA, goals=("best", *PRIZES), obvious=None, wants=_has_a_matta),
    _open(3, CIRULLA, goals=("piccola",), obvious=None, resuitings=10),
    _open(3, CIRULLA, goals=("grande",), obvious=None, resuitings=10),
    _open(4, CIRULLA, goals=PRIZES),
    _open(8, CIRULLA, cards_left=LAST_HANDS),
    _open(3, Rules.preset("cirulla", players=4), cards_left=TWO_EACH),
)

RECIPES = {"first": RECIPE, "long": LONG_ENDINGS, "related": RELATED_GAMES}  # by the library's volumes
