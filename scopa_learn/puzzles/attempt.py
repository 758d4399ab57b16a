"""Solving one puzzle, move by move. It draws nothing."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from scopa_learn.game import Card, Cards, IllegalMove, Move, Round, Rule, View
from scopa_learn.game.moves import MoveLike
from scopa_learn.i18n import _
from scopa_learn.puzzles.explanations import moves as explaining
from scopa_learn.puzzles.explanations.moves import Explained
from scopa_learn.puzzles.prover.knowledge import Step, move_of, step_of
from scopa_learn.puzzles.prover.layouts import laid_round, punishing_layout
from scopa_learn.puzzles.prover.lines import best_line, best_step, is_finished
from scopa_learn.puzzles.prover.masks import cards_of
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.puzzle import Proof, Puzzle

HINT_STEPS = 3


class Verdict(StrEnum):
    RIGHT = "right"
    SOLVED = "solved"
    WRONG = "wrong"


@dataclass(frozen=True, slots=True)
class Refutation:
    """`round` is the position before the wrong move, with the hidden cards laid where they punish it."""

    round: Round
    line: tuple[Move, ...]  # the wrong move first
    puzzle: Puzzle
    is_forced: bool  # in this layout no later play saves the goal; otherwise the goal is merely left to luck

    @property
    def text(self) -> str:
        end = self.round
        for move in self.line:
            end = end.play(move)
        return explaining.failure(self.puzzle, self.line[0], end, is_forced=self.is_forced)


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict
    moves: tuple[Move, ...]  # the solver's move, then the replies to it or its refutation
    rounds: tuple[Round, ...]  # after each of those moves; a page is given only their views
    refutation: Refutation | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    """First an idea, then the `card`, then the whole `move`."""

    text: str
    card: Card | None = None
    move: Move | None = None


class Attempt:
    """Every move that keeps the goal certain is right. Nothing is searched until it is needed."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.mistakes: list[Move] = []
        self.hints_used = 0
        self._search = Search.of(puzzle.round, puzzle.shown, puzzle.goal)
        self.restart()

    def restart(self) -> None:
        """Go back to the first move. Mistakes and hints stay counted."""
        self.round = self.puzzle.round
        self.verdict: Verdict | None = None
        self.refutation: Refutation | None = None
        self._state = self._search.start
        self._line: list[Step] = []
        self._hint_step = 0

    def retry(self) -> None:
        """Take back the wrong move, and keep the right ones before it."""
        if self.verdict is Verdict.WRONG:
            self.verdict, self.refutation = Verdict.RIGHT if self._line else None, None

    @property
    def view(self) -> View:
        """What the solver sees. A wrong move does not change it."""
        return self.view_of(self.round)

    def view_of(self, round_: Round) -> View:
        return round_.view(self.puzzle.round.turn, self.puzzle.totals or None)

    @property
    def shown(self) -> tuple[Cards, ...]:
        """For each seat, the cards that the solver knows it to hold now."""
        return tuple(map(cards_of, self._state.hands))

    @property
    def is_solved(self) -> bool:
        return self.verdict is Verdict.SOLVED

    @property
    def answers(self) -> tuple[Move, ...]:
        """The moves that are right at this point."""
        if self.is_solved:
            return ()
        if not self._line:
            return self.puzzle.answers
        return tuple(sorted(map(move_of, self._search.answers(self._state))))

    def play(self, move: MoveLike) -> Outcome:
        """Judge a move and reply to it. An `IllegalMove` is no mistake; a move after a wrong one retries."""
        move = Move.of(move)
        if self.is_solved:
            raise IllegalMove(Rule.ROUND_OVER, move)
        self.round.play(move)
        self.retry()
        if move not in self.answers:
            self.mistakes.append(move)
            self.verdict, self.refutation = Verdict.WRONG, self._refute(move)
            line = self.refutation.line
            return Outcome(Verdict.WRONG, line, _rounds(self.refutation.round, line), self.refutation)
        played = len(self._line)
        self._advance(step_of(move))
        while not self._is_finished() and self._state.turn != self._search.game.solver:
            self._advance(self._next_step())
        moves = tuple(map(move_of, self._line))
        rounds = _rounds(laid_round(self._search, self.puzzle.round, self._line), moves)
        self.round, self._hint_step = rounds[-1], 0
        self.verdict = Verdict.SOLVED if self._is_finished() else Verdict.RIGHT
        return Outcome(self.verdict, moves[played:], rounds[played:])

    def hint(self) -> Hint:
        """The next of the `HINT_STEPS` hints for this move. The last one repeats."""
        if self.is_solved:
            return Hint(self.conclusion)
        self.retry()
        self.hints_used += 1
        self._hint_step += 1
        move = move_of(self._next_step())
        if self._hint_step == 1:
            return Hint(explaining.idea(self.puzzle, self._search, self._state, move))
        if self._hint_step < HINT_STEPS:
            return Hint(_("Play the {card}.").format(card=move.card.name), move.card)
        return Hint(explaining.instruction(move), move.card, move)

    @property
    def conclusion(self) -> str:
        """What was achieved. Empty until the puzzle is solved."""
        return explaining.success(self.puzzle, self.round) if self.is_solved else ""

    def solution(self) -> tuple[Explained, ...]:
        """The main line from the first move, explained in the language of now."""
        return explaining.explained(self.puzzle, self._search)

    def _advance(self, step: Step) -> None:
        self._line.append(step)
        self._state = self._search.game.after(self._state, step)

    def _is_finished(self) -> bool:
        return self.puzzle.proof is Proof.SIMULATED or is_finished(self._search, self._state)

    def _next_step(self) -> Step:
        """The main line for as long as the solver follows it, since a written explanation may tell of it."""
        main, played = list(map(step_of, self.puzzle.solution)), len(self._line)
        if main[:played] == self._line and played < len(main):
            return main[played]
        return best_step(self._search, self._state)

    def _refute(self, move: Move) -> Refutation:
        if self.puzzle.proof is Proof.SIMULATED:
            return Refutation(self.round, (move,), self.puzzle, is_forced=False)
        search, line = self._search, [*self._line, step_of(move)]
        after = search.game.after(self._state, line[-1])
        if found := punishing_layout(search, after):
            face_up, laid = found
            rest = best_line(face_up, laid)
            opening = laid_round(search, self.puzzle.round, line, laid.hands + (face_up.game.next_deal or ()))
        else:
            rest = best_line(search, after)
            opening = laid_round(search, self.puzzle.round, line + rest)
        before = (opening, *_rounds(opening, tuple(map(move_of, self._line))))[-1]
        return Refutation(before, (move, *map(move_of, rest)), self.puzzle, is_forced=bool(found))


def _rounds(round_: Round, moves: tuple[Move, ...]) -> tuple[Round, ...]:
    rounds = [round_]
    for move in moves:
        rounds.append(rounds[-1].play(move))
    return tuple(rounds[1:])
