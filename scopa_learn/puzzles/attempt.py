"""Solving one puzzle: the prover's search as the judge of an exercise."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate

from scopa_learn.exercises.exercise import Exercise, Judge
from scopa_learn.exercises.outcome import Explained, Hint, Outcome, Refutation, Remark, Verdict
from scopa_learn.game import Cards, Move, Round
from scopa_learn.i18n import _, joined
from scopa_learn.puzzles import feedback
from scopa_learn.puzzles.prover.knowledge import KnownState
from scopa_learn.puzzles.prover.layouts import laid_round, punishing_layout
from scopa_learn.puzzles.prover.lines import best_line, best_move, is_finished
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.puzzle import Proof, Puzzle
from scopa_learn.puzzles.solution import explained


class PuzzleJudge(Judge):
    """Every move that keeps the goal certain is right. Nothing is searched until it is needed."""

    has_solution = True

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.start, self.totals = puzzle, puzzle.round, puzzle.totals or None
        self._search = Search.of(puzzle.round, puzzle.shown, puzzle.goal)
        self.face_up = self._search.start.shown

    def task(self, now: Round) -> str:
        return self.puzzle.task

    def right_moves(self, now: Round) -> tuple[Move, ...]:
        if now is self.start:
            return self.puzzle.answers
        return tuple(sorted(self._search.answers(self.known(now))))

    def advice(self, now: Round) -> Move:
        return self._next_move(self._line(now))

    def respond(self, exercise: Exercise, move: Move) -> Outcome:
        if move not in self.right_moves(exercise.round):
            return self._refute(exercise, move)
        line = [*(before := self._line(exercise.round)), move]
        while not self._is_finished(line) and self._state(line).turn != self.start.turn:
            line.append(self._next_move(line))
        rounds = _rounds(laid_round(self._search, self.start, line), line)[len(before) + 1 :]
        if not self._is_finished(line):
            first, last = _("Good move."), _("Good move. Keep going.")
            return Outcome(Verdict.RIGHT, rounds, Remark(first, "success"), Remark(last, "success"))
        first = _("Solved in the end!") if exercise.slips else _("Solved!")
        last = joined(" ", [first, feedback.success(self.puzzle, rounds[-1])])
        return Outcome(Verdict.SOLVED, rounds, Remark(first, "success"), Remark(last, "success"))

    def hint(self, exercise: Exercise, given: int) -> Hint:
        """First an idea, then the card, then the whole move."""
        move = self.advice(exercise.round)
        if given == 0:
            return Hint(feedback.idea(self.puzzle, self._search, self.known(exercise.round), move))
        if given == 1:
            return Hint(
                _("Play the {card}.").format(card=move.card.name), move.card, None, Cards([move.card])
            )
        return Hint(feedback.instruction(move), move.card, move, move.taken.plus([move.card]))

    def solution(self) -> tuple[Explained, ...]:
        return explained(self.puzzle, self._search)

    def known(self, now: Round) -> KnownState:
        """What the solver knows of a position that their moves have led to."""
        return self._state(self._line(now))

    def _line(self, now: Round) -> list[Move]:
        """Every seat's moves since the start. A round that the prover lays out keeps no earlier ones."""
        return [] if now is self.start else [play.move for play in now.history]

    def _state(self, line: list[Move]) -> KnownState:
        return reduce(self._search.game.after, line, self._search.start)

    def _is_finished(self, line: list[Move]) -> bool:
        return self.puzzle.proof is Proof.SIMULATED or is_finished(self._search, self._state(line))

    def _next_move(self, line: list[Move]) -> Move:
        """The main line for as long as the solver follows it, since a written explanation may tell of it."""
        main = list(self.puzzle.solution)
        if main[: len(line)] == line and len(line) < len(main):
            return main[len(line)]
        return best_move(self._search, self._state(line))

    def _refute(self, exercise: Exercise, move: Move) -> Outcome:
        before = self._line(exercise.round)
        opening, line, is_forced = self._punish([*before, move])
        now, *rounds = _rounds(opening, line)[len(before) :]
        moves = tuple(line[len(before) :])
        text = feedback.failure(self.puzzle, move, rounds[-1], is_forced=is_forced)
        return Outcome(
            Verdict.WRONG,
            tuple(rounds),
            Remark(_("Not that one. See what can follow:") if rounds[1:] else _("Not that one."), "error"),
            Remark(text, "error"),
            Refutation(len(exercise.decisions), now, moves, text, is_forced),
            turned_up=Cards.of(each.card for each in moves),
        )

    def _punish(self, line: list[Move]) -> tuple[Round, list[Move], bool]:
        """A layout that defeats the last move, the whole line in it, and whether the defeat is forced."""
        if self.puzzle.proof is Proof.SIMULATED:
            return self.start, line, False
        search, after = self._search, self._state(line)
        if found := punishing_layout(search, after):
            face_up, laid = found
            opening = laid_round(search, self.start, line, laid.hands + face_up.game.next_deal)
            return opening, line + best_line(face_up, laid), True
        line = line + best_line(search, after)
        return laid_round(search, self.start, line), line, False


class Attempt(Exercise):
    """A go at a puzzle. A move against the rules raises `IllegalMove`, and is no mistake."""

    judge: PuzzleJudge

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(PuzzleJudge(puzzle))
        self.puzzle = puzzle

    @property
    def shown(self) -> tuple[Cards, ...]:
        """For each seat, the cards that the solver knows it to hold now."""
        return self.judge.known(self.round).hands

    @property
    def conclusion(self) -> str:
        """What was achieved. Empty until the puzzle is solved."""
        return feedback.success(self.puzzle, self.round) if self.is_solved else ""

    def hint(self) -> Hint:
        return Hint(self.conclusion) if self.is_solved else super().hint()

    def solution(self) -> tuple[Explained, ...]:
        """The main line from the first move, explained."""
        return self.judge.solution()


def _rounds(start: Round, line: Iterable[Move]) -> tuple[Round, ...]:
    """`start`, and the position after each move."""
    return tuple(accumulate(line, Round.play, initial=start))
