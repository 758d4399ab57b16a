"""One learner's go at an exercise, move by move. It draws nothing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from scopa_learn.exercises.outcome import Explained, Hint, Outcome, Refutation, Verdict
from scopa_learn.game import Cards, IllegalMove, Move, Round, Rule, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.moves import MoveLike
from scopa_learn.tries import Answer, OnTry, TryOutcome


class Judge(ABC):
    """A position and its goal. It keeps nothing of any learner's go, so several can share one."""

    start: Round  # the learner is the seat to play
    totals: Sequence[int] | None = None  # the match score by side
    face_up: Cards = NO_CARDS  # in the other hands
    tests_rules = False  # whether a move against the rules is a slip
    has_solution = False  # whether the learner may give up and see it

    def view(self, now: Round) -> View:
        """What the learner sees of a position."""
        return now.view(self.start.turn, self.totals)

    @abstractmethod
    def task(self, now: Round) -> str:
        """What the learner is asked to do."""

    @abstractmethod
    def right_moves(self, now: Round) -> Sequence[Move]:
        """Every move that still reaches the goal."""

    @abstractmethod
    def advice(self, now: Round) -> Move | None:
        """The right move to show first, if any is left."""

    @abstractmethod
    def respond(self, exercise: Exercise, move: Move) -> Outcome:
        """The verdict on a legal move where `exercise` stands, and the replies to it."""

    @abstractmethod
    def hint(self, exercise: Exercise, given: int) -> Hint:
        """The hint that follows those already `given` for this move."""

    def nudge(self, now: Round) -> str:
        """What to say before a first hint that would give the move away. Empty if there is no need."""
        return ""

    def can_go_wrong(self, now: Round) -> bool:
        """Whether this position has a wrong move. Where any will do, the end counts as merely seen."""
        return True

    def solution(self) -> tuple[Explained, ...]:
        """The main line from the first move, explained."""
        return ()


class Exercise:
    """Takes a learner's moves, has `judge` answer them, and tells `on_try` of each slip and of the end."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.mistakes: list[Move] = []
        self.hints_used = 0
        self.slips = 0  # wrong moves, hints that gave too much away, and giving up
        self.on_try: OnTry = lambda _outcome, _answer: None
        self.restart()

    def restart(self) -> None:
        """Go back to the first move. Mistakes and hints stay counted."""
        self.round = self.judge.start
        self.decisions: list[tuple[Round, Move]] = []  # the moves that stand, each after its position
        self.verdict: Verdict | None = None
        self.refutation: Refutation | None = None
        self.is_given_up = False
        self._hints_given = 0
        self._nudged_at: Round | None = None

    @property
    def view(self) -> View:
        """What the learner sees. After a wrong move, it is the position before that move."""
        return self.judge.view(self.round)

    @property
    def is_solved(self) -> bool:
        return self.verdict is Verdict.SOLVED

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.is_given_up

    @property
    def answers(self) -> tuple[Move, ...]:
        """The moves that are right at this point."""
        return () if self.is_solved else tuple(self.judge.right_moves(self.round))

    def play(self, move: MoveLike) -> Outcome:
        """Judge a move and reply to it. A move after a wrong one is a new try. Raises `IllegalMove`."""
        move, now = Move.of(move), self.round
        if self.is_over:
            raise IllegalMove(Rule.ROUND_OVER, move)
        try:
            now.play(move)
        except IllegalMove:
            if self.judge.tests_rules:
                self._go_wrong(move)
            raise
        outcome = self.judge.respond(self, move)
        self.decisions.append((now, move))
        if outcome.refutation:
            self._take_back(outcome.refutation)
            return outcome
        self.round, self._hints_given = outcome.rounds[-1], 0
        self.verdict, self.refutation = outcome.verdict, None
        if self.is_solved:
            self.on_try(TryOutcome.RIGHT if self.judge.can_go_wrong(now) else TryOutcome.SEEN, None)
        return outcome

    def retry(self) -> None:
        """Leave the wrong move behind, and keep the right ones before it."""
        if self.verdict is Verdict.WRONG:
            self.verdict, self.refutation = Verdict.RIGHT if self.decisions else None, None

    def nudge(self) -> str:
        """The judge's nudge, once for each move and only before its hints. It is no slip."""
        is_due = not self._hints_given and self._nudged_at is not self.round
        self._nudged_at = self.round
        return self.judge.nudge(self.round) if is_due else ""

    def hint(self) -> Hint:
        """The next hint for this move. The last one repeats."""
        self.retry()
        hint = self.judge.hint(self, self._hints_given)
        self.hints_used += 1
        self._hints_given += 1
        if hint.is_slip:
            self._slip(TryOutcome.HELP)
        if hint.refutation:
            self._take_back(hint.refutation)
        return hint

    def give_up(self) -> None:
        """End the exercise unsolved."""
        self.is_given_up = True
        self._slip(TryOutcome.SHOWN)

    def _take_back(self, refutation: Refutation) -> None:
        """Go back to before the wrong move. A second try there carries on from the hints already given."""
        before, move = self.decisions[refutation.place]
        del self.decisions[refutation.place :]
        if before is not self.round:
            self.round, self._hints_given = before, 0
        self.verdict, self.refutation = Verdict.WRONG, refutation
        self._go_wrong(move)

    def _go_wrong(self, move: Move) -> None:
        self.mistakes.append(move)
        self._slip(TryOutcome.WRONG, Answer.of_moves([*(right for _now, right in self.decisions), move]))

    def _slip(self, outcome: TryOutcome, answer: Answer | None = None) -> None:
        self.slips += 1
        self.on_try(outcome, answer)
