"""A stream of guesses at the hidden cards, on which moves can be tried: Python's way into `trials`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from scopa_learn.coach.beliefs import Beliefs, by_value
from scopa_learn.coach.card_worth import pace
from scopa_learn.coach.compiled import entry_points, layout, weights
from scopa_learn.coach.compiled.layout import MIMIC, MOST_MOVES, MOST_SEATS, SOLVED_FROM, Array
from scopa_learn.coach.masks import DECK_SIZE, code_of, mask_of
from scopa_learn.game import Move, Suit, View

# The chances of skilled, counting, bookish and simple play before any move is seen: partner, opponents.
WITH_MIMIC = (0.85, 0.05, 0.05, 0.05), (0.35, 0.3, 0.15, 0.2)
WITHOUT_MIMIC = (0.9, 0, 0, 0.1), (0.7, 0, 0, 0.3)
DOUBT = 0.02  # the share of beliefs that ignores the moves seen, so that only counting gives a certainty

SWAPS, FREE_SWAPS, SETTLING = 6, 24, 16  # swaps cost next to nothing when there are no moves to explain
CROWDED = 10  # on a bigger table, an ending has too many lines to solve for every guess
NEAR_TARGET = 4  # points, which an ordinary round of Scopa can bring
NEAR_CAPPOTTO = 6  # coins, while the other sides have none


@dataclass(frozen=True, slots=True)
class Method:
    """The master's techniques. `benchmarks.strength` switches them off to see what each adds."""

    network: bool = True
    reading: bool = True
    endings: bool = True
    styles: bool = True


class Playouts(NamedTuple):
    """All that happened when moves were tried. Each array has a row for each guess."""

    hands: Array
    results: Array  # by move, and by the places that `layout` names
    stocks: Array  # the cards' indexes, in the reverse of the order that they are dealt in
    played: Array  # by move: the code of every move from it to the end of the round


def prepare() -> Any:
    """The compiled `trials.run`. The first call compiles or loads it."""
    return entry_points.load("trials")


def style_chances(view: View, method: Method) -> list[tuple[float, ...]]:
    """Each side's, before any move is seen."""
    has_mimic = len(weights.load(weights.family(view.rules))) > MIMIC
    partner, opponents = WITH_MIMIC if has_mimic else WITHOUT_MIMIC
    if not method.styles:
        partner = opponents = (1, 0, 0, 0)
    return [partner if side == view.side else opponents for side in range(view.rules.sides)]


def _nears_cappotto(view: View) -> bool:
    coins = [len(pile.of_suit(Suit.COINS)) for pile in view.piles]
    is_near = max(coins) >= NEAR_CAPPOTTO or view.cards_left <= SOLVED_FROM
    return view.rules.cappotto and sum(coins) == max(coins) and is_near


class Guesses:
    """One search's guesses at the cards that `view` hides. Each call goes on where the last one stopped."""

    def __init__(self, view: View, seed: int, method: Method) -> None:
        self._run, self._view = prepare(), view
        rules, past = view.rules, layout.pack_past(view)
        others = view.hidden_sizes
        self.is_certain = not view.stock_size and max(others) == sum(others) in (0, len(view.unseen))
        earlier = int((past["world"]["stock_size"] > view.stock_size).sum())
        present = past["world"]["turn"][earlier:]
        self.reads_moves = method.reading and any(others) and bool((present != view.seat).any())
        # A made-up position can leave one seat many moves in a row, which no pruning shortens.
        is_even = max(view.hand_sizes) - min(view.hand_sizes) <= 1
        self.for_match = rules.target - max(view.totals) <= NEAR_TARGET * pace(rules) or _nears_cappotto(view)
        plan = layout.record(
            layout.PLAN,
            seed=seed,
            evidence=len(past) * method.reading,
            earlier=earlier * method.reading,
            chances=style_chances(view, method),
            swaps=SWAPS if self.reads_moves else FREE_SWAPS,
            settling=SETTLING,
            solved_from=method.endings * (SOLVED_FROM if is_even else SOLVED_FROM - 3),
            crowded=DECK_SIZE if self.is_certain and view.cards_left <= SOLVED_FROM else CROWDED,
            totals=[
                min(total + scope, 1 << 20) for total, scope in zip(view.totals, view.scope, strict=True)
            ],
            for_match=self.for_match,
            by_network=method.network,
        )
        self._scratch = layout.record(layout.SCRATCH)
        self._arguments = (
            *(layout.pack_rules(rules), layout.pack_view(view), plan, self._scratch, past),
            weights.load(weights.family(rules)),
            np.zeros(SOLVED_FROM + 2, layout.STEP),  # the last keeps the guess that is being tried
            np.empty(SOLVED_FROM * MOST_MOVES, np.int64),  # memory costs nothing until it is written to
        )
        self._hands: list[Array] = []

    def ratings(self, moves: Sequence[Move]) -> Array:
        """What the network thinks of each legal move at first sight."""
        self.play([], 0)
        codes, ratings = (self._scratch[field][: len(moves)].tolist() for field in ("moves", "ratings"))
        found = dict(zip(codes, ratings, strict=True))
        return np.array([found[code_of(move)] for move in moves])

    def play(self, moves: Sequence[Move], deals: int) -> Array:
        """Try `moves` on the next guesses. By guess and move: the margin to come, and the payoff."""
        return self._try(moves, deals, figures=2, recorded=0).results

    def record(self, moves: Sequence[Move], deals: int) -> Playouts:
        """Like `play`, keeping all that happens."""
        return self._try(moves, deals, figures=layout.FIGURES, recorded=deals)

    def _try(self, moves: Sequence[Move], deals: int, *, figures: int, recorded: int) -> Playouts:
        found = Playouts(
            np.empty((deals, MOST_SEATS), np.int64),
            np.empty((deals, len(moves), figures), np.float32),
            np.empty((recorded, self._view.stock_size), np.int64),
            np.empty((recorded, len(moves), self._view.cards_left), np.int64),
        )
        self._run(*self._arguments, np.array([code_of(move) for move in moves], np.int64), *found)
        if len(self._hands) < 100:  # ample for beliefs, and a long search must not fill the memory
            self._hands.append(found.hands)
        return found

    def beliefs(self) -> Beliefs:
        """Where the cards were in the guesses so far."""
        counted = Beliefs.by_counting(self._view)
        if not self.reads_moves:
            return counted
        hands = np.concatenate(self._hands)[:, : self._view.rules.players, None]
        doubt = DOUBT + (1 - DOUBT) * 20 / (20 + len(hands))  # a few guesses prove little

        def blend(masks: Array, by_counting: tuple[tuple[float, ...], ...]) -> tuple[tuple[float, ...], ...]:
            seen, base = (hands & masks != 0).mean(axis=0), np.array(by_counting)
            mixed = np.where(
                (base == 0) | (base == 1), base, (seen + doubt * (base - seen)).clip(0.001, 0.999)
            )
            return tuple(map(tuple, mixed.round(3).tolist()))

        cards = 1 << np.arange(DECK_SIZE, dtype=np.int64)
        values = np.array([mask_of(group) for group in by_value(self._view)], np.int64)
        return Beliefs(blend(cards, counted.cards), blend(values, counted.values))
