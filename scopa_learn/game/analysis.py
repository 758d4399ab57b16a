"""A position and the lines of play that have been tried from it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain

from scopa_learn.game.cards import NO_CARDS, Card, Cards
from scopa_learn.game.moves import Move
from scopa_learn.game.round import Round, View
from scopa_learn.game.setup import Setup, rotated

Moves = tuple[Move, ...]


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """It never changes: `play` and `at` return the next one. No line is lost by trying another."""

    setup: Setup  # what is known of the start
    start: Round  # the same, with every card laid out
    seat: int  # whose chair is called "you"
    guessed: Cards = NO_CARDS  # the cards of `start` whose place was made up
    lines: tuple[Moves, ...] = ((),)  # the one being followed, then the others, the latest first
    ply: int = 0  # how many moves of the first line have been made

    @staticmethod
    def of_setup(setup: Setup) -> Analysis:
        """A position known in part, with the other cards guessed. Raises `ImpossiblePosition`."""
        start = setup.round()
        guessed = guesses_in(start, setup.unplaced)
        return Analysis(setup=setup, start=start, seat=start.turn, guessed=guessed)

    @staticmethod
    def of_round(
        round_: Round,
        *,
        seat: int,
        ply: int | None = None,
        totals: Sequence[int] | None = None,
        guessed: Iterable[Card] = (),
    ) -> Analysis:
        """A round with the moves that led to it, after `ply` of them or else after all."""
        start = round_.opening
        line = tuple(play.move for play in round_.history[len(start.history) :])
        return Analysis(
            setup=Setup.of(start.view(start.turn, totals)),
            start=replace(start, history=()),
            seat=seat,
            guessed=Cards.of(guessed),
            lines=(line,),
            ply=len(line) if ply is None else ply,
        )

    @property
    def line(self) -> Moves:
        return self.lines[0]

    @cached_property
    def rounds(self) -> list[Round]:
        """The start, then the position after each move of `line`."""
        return list(accumulate(self.line, Round.play, initial=self.start))

    @property
    def round(self) -> Round:
        return self.rounds[self.ply]

    @property
    def next_move(self) -> Move | None:
        return self.line[self.ply] if self.ply < len(self.line) else None

    def view(self, ply: int | None = None, seat: int | None = None) -> View:
        """What the seat to play sees now, unless another `ply` or `seat` is given."""
        round_ = self.rounds[self.ply if ply is None else ply]
        return round_.view(
            round_.turn if seat is None else seat, rotated(self.setup.totals, -self.start.turn)
        )

    @property
    def known(self) -> Setup:
        """The present position without its guesses, or the start if it cannot be told without them."""
        view = self.view()
        is_told = (
            not view.is_over and not self.setup.gone and all(card in view.unseen for card in self.guessed)
        )
        setup, round_ = (Setup.of(view), self.round) if self.ply and is_told else (self.setup, self.start)
        others = tuple(hand.without(self.guessed) for hand in rotated(round_.hands, round_.turn)[1:])
        return replace(setup, others=others if any(others) else (), stock=NO_CARDS, is_sketch=False)

    def at(self, ply: int) -> Analysis:
        return replace(self, ply=max(0, min(ply, len(self.line))))

    def so_far(self) -> Analysis:
        """Only the moves that led to the present position."""
        return replace(self, lines=(self.line[: self.ply],))

    def from_here(self) -> Analysis:
        """A new start at the present position, in which the cards that its player sees are no guesses."""
        view = self.view()
        guessed = Cards.of(card for card in self.guessed if card in view.unseen)
        start = replace(self.round, history=())
        return Analysis(setup=Setup.of(view), start=start, seat=view.seat, guessed=guessed)

    def play(self, move: Move) -> Analysis:
        """One move on, along a line that has it already or else a new one. Raises `IllegalMove`."""
        self.round.play(move)
        made = (*self.line[: self.ply], move)
        line = next((line for line in self.lines if line[: len(made)] == made), made)
        others = (other for other in self.lines if line[: len(other)] != other)
        return replace(self, lines=(line, *others), ply=len(made))

    def fork(self, line: Moves) -> int:
        """How many moves another line shares with the one being followed."""
        return shared_moves(self.line, line)

    def follow(self, line: Moves) -> Analysis:
        """Over to another of `lines`, just after the move at which it differs."""
        others = (other for other in self.lines if other != line)
        return replace(self, lines=(line, *others), ply=self.fork(line) + 1)


def guesses_in(round_: Round, unknown: Cards) -> Cards:
    """Those `unknown` cards that are in play. None, if counting shows that they must all be in one hand."""
    if any(all(card in hand for card in unknown) for hand in round_.hands):
        return NO_CARDS
    return Cards.of(card for card in chain(*round_.hands, round_.stock) if card in unknown)


def shared_moves(one: Moves, other: Moves) -> int:
    """How many moves two lines begin with alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((ply for ply, (this, that) in pairs if this != that), min(len(one), len(other)))
