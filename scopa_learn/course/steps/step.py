"""What every step of a lesson has: a task, hints, a count of slips, and a way to show itself."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import ClassVar, TypeAlias

from scopa_learn.game import Card, Cards, Move, Rules
from scopa_learn.game.cards import CardsLike
from scopa_learn.game.moves import MoveLike
from scopa_learn.i18n import _
from scopa_learn.tries import OnTry, TryOutcome
from scopa_learn.widgets.component import Component, Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.screen import Standalone

MovesLike: TypeAlias = Move | str | Iterable[MoveLike]


class LessonError(ValueError):
    """A lesson that cannot be run or solved as it is written."""


class Why:
    """An explanation that points at the cards in `mark`. After a wrong move, `reply` is played out."""

    def __init__(self, text: str, *, mark: CardsLike = "", reply: MovesLike = "") -> None:
        self.text, self.mark, self.reply = text, Cards.of(mark), read_moves(reply)

    @staticmethod
    def of(text: Explanation) -> Why:
        return text if isinstance(text, Why) else Why(text)


Explanation: TypeAlias = str | Why
Hints: TypeAlias = Explanation | Sequence[Explanation]


def read_moves(moves: MovesLike) -> tuple[Move, ...]:
    """Moves such as "5c 7d:3s+4b", in their order."""
    if isinstance(moves, Move):
        return (moves,)
    return tuple(map(Move.of, moves.split() if isinstance(moves, str) else moves))


def read_hints(hints: Hints) -> list[Why]:
    """One hint or several, as a list."""
    return [Why.of(hint) for hint in ([hints] if isinstance(hints, str | Why) else hints)]


def read_look(look: str | None, corners: bool = True) -> Look:
    """The look that a step names, or else Italian faces with or without values in their corners."""
    return Look(look) if look else Look.CORNERS if corners else Look.PLAIN


class Step(Standalone):
    """One thing to do in a lesson or a drill. It is the output of a notebook's cell."""

    styled_by: ClassVar[Sequence[str]] = ("course/steps",)

    def __init__(self, ask: str, hints: Hints = (), praise: Explanation = "") -> None:
        self.ask, self.hints, self.praise = ask, read_hints(hints), Why.of(praise)
        self.done = False
        self.slips = 0
        self.verdict: Message | None = None
        self.marked: frozenset[Card] = frozenset()
        # The lesson player sets these; in a notebook the next cell is simply below.
        self.on_done: Callable[[], None] | None = None
        self.on_slip: Callable[[], None] | None = None
        self.on_continue: Callable[[], None] | None = None
        self.on_try: OnTry = lambda _outcome, _answer: None
        self.on_change: Callable[[], None] = lambda: None  # called whenever `saved` would differ
        self._hints_given = 0

    @property
    def moment(self) -> Hashable:
        return self.done

    @property
    def task(self) -> str:
        """What the learner is asked to do now."""
        return self.ask

    @property
    def message(self) -> Message:
        return self.verdict or Message(self._instructions())

    @property
    def record(self) -> Component | None:
        """The earlier moves, piles and score, if the step shows any. The player puts them beside it."""
        return None

    @property
    def comes_back(self) -> bool:
        """Whether a slip brings it back for review."""
        return True

    @property
    def rules(self) -> Rules | None:
        """The rules that its cards are played or scored by, if it has any."""
        return None

    @property
    def can_hint(self) -> bool:
        return not self.done

    def hint(self) -> None:
        """Give the author's next hint or, after the last, the answer, which counts as a slip."""
        if self._hints_given < len(self.hints):
            self._explain(self.hints[self._hints_given], "hint")
        else:
            if self._hints_given == len(self.hints) and self._has_wrong_answers():
                self._slip()
                self.on_try(TryOutcome.HELP, None)
            self._point_at_answer()
        self._hints_given += 1

    def saved(self) -> list[str]:
        """The learner's actions so far, in words that are the same in every language."""
        raise NotImplementedError

    def restore(self, saved: list[str]) -> None:
        """Repeat the actions that another step `saved`. Raises a `ValueError` if they do not fit."""
        raise NotImplementedError

    def restyle(self, look: Look) -> None:
        """Draw the cards in another look. Only the steps that drills are made of support this."""
        raise NotImplementedError

    def disconnect(self) -> None:
        """Stop reporting to the page, so that nothing more from this step counts for the next."""
        self.on_done = self.on_slip = None
        self.on_try, self.on_change = lambda _outcome, _answer: None, lambda: None

    def _slip(self) -> None:
        self.slips += 1
        if self.on_slip:
            self.on_slip()

    def _has_wrong_answers(self) -> bool:
        return True

    def _instructions(self) -> str:
        return ""

    def _point_at_answer(self) -> None:
        raise NotImplementedError

    def _say(self, text: str, tone: str, marked: Iterable[Card] = ()) -> None:
        self.verdict, self.marked = Message(text, tone), frozenset(marked)

    def _explain(self, why: Why, tone: str) -> None:
        self._say(why.text, tone, why.mark)

    def _succeed(self, otherwise: str = "") -> None:
        self.done = True
        self._say(self.praise.text or otherwise or _("That's right."), "success", self.praise.mark)
        self.on_try(TryOutcome.RIGHT if self._has_wrong_answers() else TryOutcome.SEEN, None)
        if self.on_done:
            self.on_done()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.ask}>"
