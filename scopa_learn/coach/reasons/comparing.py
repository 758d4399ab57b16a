"""The best move beside a rival, and the lines of the score sheet on which they differ."""

from collections.abc import Sequence
from functools import cached_property

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.players import greedy
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.reason import Naming, Rival
from scopa_learn.game import Card, Move, Point, Suit, View

SLIGHT = 0.03  # points; a smaller gap on one line explains nothing
CLEAR = 0.05  # a smaller gap between two chances explains nothing
# Between similar gaps, the settebello makes the clearest reason, and the count of cards the dullest.
_TELLS = {Point.SETTEBELLO: 1.2, Point.CARDS: 0.75}


class Comparison:
    """Every move of a view. `estimates` are sorted best first."""

    def __init__(
        self,
        view: View,
        estimates: Sequence[Estimate],
        beliefs: Beliefs,
        *,
        searched: bool,
        knows_piles: bool = True,
    ) -> None:
        self.at, self.searched = Situation(view, beliefs, knows_piles=knows_piles), searched
        self.best, *self.others = (Prospect(self.at, each) for each in estimates)
        self.worse = [other for other in self.others if not (searched and other.estimate.is_close)]

    @cached_property
    def _appeals(self) -> dict[Move, int]:
        return greedy.gains(self.at.view)

    @cached_property
    def distinct(self) -> list[Prospect]:
        """The other moves, less any that differ from the best only in a suit that hardly counts."""

        def look(move: Move) -> list[tuple[int, bool]]:
            return [(card.value, card.suit is Suit.COINS) for card in (move.card, *move.taken)]

        return [other for other in self.others if look(other.move) != look(self.best.move)] or self.others

    def likeliest(self, among: Sequence[Prospect]) -> list[Prospect]:
        """The moves as they tempt a learner: any capture before a discard, then the greediest."""
        aim = self.at.rules.aim
        return sorted(among, key=lambda each: (-aim * bool(each.move.taken), -self._appeals[each.move]))

    def outshines(self, one: Prospect, other: Prospect) -> bool:
        """Whether `one` looks the better of the two at a glance."""
        return self._appeals[one.move] > self._appeals[other.move] + greedy.ALIKE

    def named(self, move: Move) -> Rival:
        """`move`, in the fewest words that tell it from the others."""
        if not move.taken:
            return Rival(move, Naming.DISCARD)
        if move.card == self.best.move.card:
            return Rival(move, Naming.TAKEN)
        is_alone = sum(other.move.card == move.card for other in self.others) == 1
        return Rival(move, Naming.CARD if is_alone else Naming.BOTH)


class Duel:
    """Two moves. A gap is positive where the best move does better, and is left out where it may be noise."""

    def __init__(self, moves: Comparison, rival: Prospect) -> None:
        self.moves, self.at, self.best, self.rival = moves, moves.at, moves.best, rival
        self.name, self.matters = moves.named(rival.move), rival in moves.worse
        self.is_exact = bool(self.at.is_open_handed and self.best.forecast) and not self.best.estimate.error
        gaps = {point: self._gap(point) for point in (Point.SCOPE, *self.at.weights)}
        self.gaps = {
            point: gaps[point]
            for point in sorted(gaps, key=lambda p: -gaps[p] * _TELLS.get(p, 1))
            if gaps[point]
        }

    @property
    def gains(self) -> list[Point]:
        """The lines on which the best move does better, the one that decides first."""
        return [point for point, gap in self.gaps.items() if gap > 0]

    @property
    def price(self) -> Point | None:
        """The line on which it gives up most, if that is much beside what it gains."""
        least = max(2 * SLIGHT, max(self.gaps.values(), default=0) / 5)
        return next((point for point in reversed(self.gaps) if self.gaps[point] <= -least), None)

    def swing(self, card: Card) -> float:
        """How much likelier the best move makes it that the viewer's side wins `card`."""
        ours, theirs = self.best.forecast, self.rival.forecast
        if ours and theirs and not ours.cards[card].differs(theirs.cards[card]):
            return 0
        return self.best.gets(card) - self.rival.gets(card)

    @property
    def last_capture(self) -> float:
        """How much likelier it makes it that they capture last."""
        ours, theirs = self.best.forecast, self.rival.forecast
        if ours and theirs and ours.last_capture.differs(theirs.last_capture):
            return ours.last_capture.value - theirs.last_capture.value
        return 0

    def _gap(self, point: Point) -> float:
        ours, theirs = self.best.forecast, self.rival.forecast
        if ours and theirs and not ours.points[point].differs(theirs.points[point]):
            return 0
        gap = self.best.worth(point) - self.rival.worth(point)
        return gap if abs(gap) >= SLIGHT else 0
