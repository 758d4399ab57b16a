"""What was played in a search's playouts: the replies to each move, and a playout that is typical of it."""

from collections import Counter

import numpy as np

from scopa_learn.coach.compiled import layout
from scopa_learn.coach.compiled.guesses import Playouts
from scopa_learn.coach.compiled.layout import LEADS, PAYOFF, WINS, Array
from scopa_learn.coach.estimate import WORSE
from scopa_learn.coach.forecast import Forecast, Playout
from scopa_learn.coach.masks import move_of
from scopa_learn.game import Point, View
from scopa_learn.game.scoring import sheet_of

KEPT = 400  # guesses, among which a typical one is looked for
RARE = 0.003  # a follow-up that is no commoner than this is left out
SWING = 1.5  # points: a line that changes hands moves by two, and a scopa or a tie by one
_UNTRUE = 1000  # outweighs every other flaw of a playout


class Records:
    """The moves of the playouts so far. Moves are known by their place among the legal ones."""

    def __init__(self, view: View) -> None:
        self._view, self._moves, self._kept = view, view.legal_moves(), list[Playouts]()
        self._sequels = [Counter[tuple[int, ...]]() for _ in self._moves]
        lines = [list(Point).index(point) for point in sheet_of(view.rules)]
        self._places = [start + line for start in (LEADS, WINS, layout.LOSES) for line in lines]
        self._places += [layout.LAST_CAPTURE, layout.SCOPE_FOR, layout.SCOPE_AGAINST]
        self._places += range(layout.OWNED, layout.FIGURES)

    def add(self, found: Playouts, moves: Array) -> None:
        room = KEPT - sum(len(each.hands) for each in self._kept)
        if room and len(moves) == len(self._sequels):
            parts = zip(*self._kept, (each[:room] for each in found), strict=True)
            self._kept = [Playouts(*map(np.concatenate, parts))]
        for place, sequels in zip(moves, found.played[:, :, 1:3].transpose(1, 0, 2), strict=True):
            self._sequels[place].update(map(tuple, sequels.tolist()))

    def forecast(self, move: int, figures: Array) -> Forecast:
        """`figures` has the value and the two errors of each of a playout's figures."""
        sequels, replies = self._sequels[move], Counter[int]()
        for sequel, times in sequels.items():
            if sequel:
                replies[sequel[0]] += times
        least = RARE * sequels.total()
        pairs = [
            (*sequel, times)
            for sequel, times in sequels.most_common()
            if times > least and len(sequel) == 2 and move_of(sequel[1]).taken
        ]
        counts = sequels.total(), replies.most_common(), pairs
        return Forecast.of(self._view, self._moves[move], figures[self._places].tolist(), *counts)

    def typical(self, move: int, best: int, means: Array) -> Playout:
        """The guess on which the move goes most as it usually does, and differs from the best as usual."""
        [(hands, results, stocks, played)] = self._kept
        ours, theirs = (results[:, place].astype(np.float64) for place in (move, best))
        gaps, usual = (theirs - ours)[:, LEADS:WINS], (means[best] - means[move])[LEADS:WINS]
        flaws = np.zeros(len(hands))
        if means[best, PAYOFF] - means[move, PAYOFF] >= WORSE:
            # Most guesses end alike after either move. One that teaches shows where the points are lost.
            flaws += _UNTRUE * (2 * (theirs[:, PAYOFF] <= ours[:, PAYOFF]) + (gaps[:, usual.argmax()] <= 0))
            usual = usual * max(1, SWING / max(abs(usual).max(), WORSE))
        telling = flaws == flaws.min()
        flaws += ((gaps - usual) ** 2).sum(axis=1)
        for place, found in (move, ours), (best, theirs):
            flaws += ((found - means[place])[:, LEADS:WINS] ** 2).sum(axis=1) / 8
            if self._view.cards_left > 1:
                replies = np.unique(played[:, place, 1], return_inverse=True)[1]
                times = np.bincount(replies, telling)
                flaws += 2 * (1 - times[replies] / times.max())
        guess = int(flaws.round(6).argmin())
        parts = hands[guess, : self._view.rules.players], stocks[guess, ::-1], *played[guess, [move, best]]
        return Playout(*(tuple(part.tolist()) for part in parts))
