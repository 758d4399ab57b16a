"""What every step of a lesson has: a task, hints, a count of slips, and a way to show itself."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import ClassVar, TypeAlias

import traitlets

from scopa_learn.art import PanelRow
from scopa_learn.game import Cards, Move, Rules
from scopa_learn.game.cards import CardsLike
from scopa_learn.game.moves import MoveLike
from scopa_learn.i18n import _, joined
from scopa_learn.tries import Answer, OnTry, TryOutcome
from scopa_learn.widgets.component import Component, Message
from scopa_learn.widgets.component_widget import ComponentWidget
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.stills import rows_still

MovesLike: TypeAlias = Move | str | Iterable[MoveLike]
_CLEAN = (TryOutcome.RIGHT, TryOutcome.SEEN)  # any other outcome is a slip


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


def last_nudge(text: str) -> str:
    """The first hint of a step whose author wrote none."""
    return joined(" ", [text, _("The next hint gives the answer.")])


def read_look(look: str | None, corners: bool = True) -> Look:
    """The look that a step names, or else Italian faces with or without values in their corners."""
    return Look(look) if look else Look.CORNERS if corners else Look.PLAIN


class Step(ComponentWidget):
    """One thing to do in a lesson or a drill. In a notebook it is a widget."""

    styled_by: ClassVar[Sequence[str]] = ("course/steps",)
    solved = traitlets.Bool(False, read_only=True, help="Whether it is done, and was not given up.")

    def __init__(self, ask: str, hints: Hints = (), praise: Explanation = "") -> None:
        super().__init__()
        self.ask, self.hints, self.praise = ask, read_hints(hints), Why.of(praise)
        self.done = False
        self.slips = 0
        # The page around the step sets these. In a notebook the next cell is simply below.
        self.on_continue: Callable[[], None] | None = None
        self.on_try: OnTry = lambda _outcome, _answer: None
        self.on_change: Callable[[], None] = lambda: None  # called whenever `saved` would differ

    @property
    def moment(self) -> Hashable:
        return self.done

    @property
    def task(self) -> str:
        """What the learner is asked to do now."""
        return self.ask

    @property
    def message(self) -> Message:
        """What the status line says."""
        raise NotImplementedError

    @property
    def record(self) -> Component | None:
        """The earlier moves, piles and score, if the step shows any. The player puts them beside it."""
        return None

    @property
    def board_link(self) -> str:
        """The address of its position on the analysis board, once the step is finished. Else empty."""
        return ""

    @property
    def comes_back(self) -> bool:
        """Whether a slip brings it back for review."""
        return True

    @property
    def rules(self) -> Rules | None:
        """The rules that its cards are played or scored by, if it has any."""
        return None

    def still(self) -> str:
        rows = [PanelRow(str(self.task)), *self.still_rows()]
        # With a task, the cards go unnamed: a name may be its answer.
        return rows_still(rows, label=str(self.task) or None)

    def still_rows(self) -> list[PanelRow]:
        """What its still picture shows under the task."""
        return []

    def hint(self) -> None:
        """Give the next hint."""
        raise NotImplementedError

    def saved(self) -> list[str]:
        """The learner's actions so far, in words that are the same in every language."""
        raise NotImplementedError

    def restore(self, saved: list[str]) -> None:
        """Repeat the actions that another step `saved`. Raises a `ValueError` if they do not fit."""
        raise NotImplementedError

    def restyle(self, look: Look) -> None:
        """Draw the cards in another look. Only the steps that drills are made of support this."""
        raise NotImplementedError

    def is_first_try(self, outcome: TryOutcome) -> bool:
        """Whether the try that is being reported is the first, which decides when the step comes back.

        Pages save that at once, so that walking away or closing the tab does not undo a slip.
        """
        return self.slips == (outcome not in _CLEAN)

    def disconnect(self) -> None:
        """Stop reporting to the page, so that nothing more from this step counts for the next."""
        self.on_try, self.on_change = lambda _outcome, _answer: None, lambda: None

    def _report(self, outcome: TryOutcome, answer: Answer | None = None) -> None:
        """Count a slip or finish the step, and tell `on_try`."""
        self.slips += outcome not in _CLEAN
        self.done = outcome.finishes
        self.on_try(outcome, answer)
        self.set_trait("solved", self._is_solved_by(outcome))

    def _is_solved_by(self, outcome: TryOutcome) -> bool:
        return outcome in _CLEAN

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.ask or self.task}>"
