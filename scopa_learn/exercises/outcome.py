"""What a judge answers to a move or to a request for help."""

from dataclasses import dataclass
from enum import StrEnum

from scopa_learn.game import Card, Cards, Move, Round
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.i18n import joined


class Verdict(StrEnum):
    RIGHT = "right"  # with more moves to come
    SOLVED = "solved"
    WRONG = "wrong"


@dataclass(frozen=True, slots=True)
class Remark:
    """Words for the status line, in a `Message`'s tone, and the cards that they point at."""

    text: str
    tone: str = "plain"
    marked: Cards = NO_CARDS
    aside: str = ""


@dataclass(frozen=True, slots=True)
class Refutation:
    """Why a move is wrong. It may be an earlier move than the one just made."""

    place: int  # of the wrong move among the learner's moves
    round: Round  # before it, with any hidden cards laid where they punish it
    line: tuple[Move, ...]  # the wrong move first
    text: str
    is_forced: bool = True  # no later play saves the goal; otherwise it is merely left to luck


@dataclass(frozen=True, slots=True)
class Outcome:
    """What comes of a move. `first` is said at once, and `last` when the replies have been shown."""

    verdict: Verdict
    rounds: tuple[Round, ...]  # after the move and after each reply; a page is given only their views
    first: Remark | None = None  # without it, the verdict is kept back until the end
    last: Remark | None = None  # without it, `first` stays
    refutation: Refutation | None = None
    turned_up: Cards = NO_CARDS  # hidden cards that lie face up while the replies are shown
    shows_score: bool = False

    @property
    def moves(self) -> tuple[Move, ...]:
        """The learner's move, then the replies to it."""
        return tuple(then.history[-1].move for then in self.rounds)


@dataclass(frozen=True, slots=True)
class Hint:
    """An idea, the `card` to play or the whole `move`. With a `refutation`, the goal is already lost."""

    text: str
    card: Card | None = None
    move: Move | None = None
    marked: Cards = NO_CARDS
    is_slip: bool = True
    refutation: Refutation | None = None


@dataclass(frozen=True, slots=True)
class Explained:
    """One move of a solution, and why it is made."""

    seat: int
    move: Move
    round: Round  # after the move
    sentences: tuple[str, ...]

    @property
    def text(self) -> str:
        return joined(" ", self.sentences)
