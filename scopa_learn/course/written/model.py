"""A lesson as data. Nothing here is checked: see `checks.py`."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import TypeAlias

from scopa_learn.course.steps.step import LessonError
from scopa_learn.game import Cards, Move, Round
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.setup import Setup, rotated
from scopa_learn.i18n import _


@dataclass(frozen=True, kw_only=True)
class Keyed:
    """A step's `key` is made with it, and stays through every edit."""

    key: str = field(default_factory=lambda: secrets.token_hex(3))


@dataclass(frozen=True, kw_only=True)
class Paragraph(Keyed):
    """Plain text, shown beside the next exercise. After the last, it is the recap."""

    text: str
    heading: str = ""


@dataclass(frozen=True)
class WrongMove:
    """A wrong move's explanation, and any `reply` that is played out to show it."""

    move: Move
    text: str
    reply: tuple[Move, ...] = ()


@dataclass(frozen=True, kw_only=True)
class WrittenTurn:
    """One of the learner's moves, and the other seats' `reply`. Only a last turn has several `right` ones."""

    right: tuple[Move, ...]
    reply: tuple[Move, ...] = ()
    wrong: tuple[WrongMove, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MoveStep(Keyed):
    """A position with a move or a line to find. The other hands are named wholly or not at all."""

    setup: Setup
    turns: tuple[WrittenTurn, ...]
    ask: str = ""
    hint: str = ""
    praise: str = ""
    show_hands: bool = False

    @staticmethod
    def of_line(
        start: Round, line: Sequence[Move], totals: Sequence[int] | None = None, *, show_hands: bool = False
    ) -> MoveStep:
        """The step in which the seat to play finds its moves of `line`. It names no card needlessly."""
        players, end = start.rules.players, list(accumulate(line, Round.play, initial=start))[-1]
        setup = Setup.of(start.view(start.turn, totals))
        if show_hands or len(line) > 1:
            setup = replace(setup, others=rotated(start.hands, start.turn)[1:])
        if len(line) > 1 and len(end.stock) < len(start.stock):
            setup = replace(setup, stock=start.stock)
        turns = tuple(
            WrittenTurn(right=(line[place],), reply=tuple(line[place + 1 : place + players]))
            for place in range(0, len(line), players)
        )
        return MoveStep(setup=setup, turns=turns, show_hands=show_hands)


@dataclass(frozen=True, kw_only=True)
class ChoiceStep(Keyed):
    """A question. `wrong` has each other choice with its explanation. It may show cards or a position."""

    ask: str
    answer: str
    wrong: tuple[tuple[str, str], ...]
    cards: Cards = NO_CARDS
    setup: Setup | None = None
    hint: str = ""
    praise: str = ""


@dataclass(frozen=True, kw_only=True)
class PickStep(Keyed):
    """Cards to tap: among `cards`, or else in the hand and on the table of `setup`."""

    ask: str
    answer: Cards
    cards: Cards = NO_CARDS
    setup: Setup | None = None
    otherwise: str = ""  # said after a wrong card
    hint: str = ""
    praise: str = ""


@dataclass(frozen=True, kw_only=True)
class PuzzleStep(Keyed):
    """A puzzle of the library, by its id."""

    puzzle: str


ExerciseStep: TypeAlias = MoveStep | ChoiceStep | PickStep | PuzzleStep
WrittenStep: TypeAlias = Paragraph | ExerciseStep


@dataclass(frozen=True)
class WrittenLesson:
    """A title and steps. Each edit returns a new lesson and goes by keys, so two tabs' edits add up."""

    title: str
    steps: tuple[WrittenStep, ...] = ()

    def step(self, key: str) -> WrittenStep | None:
        return next((step for step in self.steps if step.key == key), None)

    @property
    def exercises(self) -> list[WrittenStep]:
        """What pupils count as steps: a paragraph only stands beside one."""
        return [step for step in self.steps if not isinstance(step, Paragraph)]

    def number_at(self, place: int) -> int:
        """An exercise's number among the exercises, or a paragraph's among the paragraphs."""
        is_paragraph = [isinstance(step, Paragraph) for step in self.steps[: place + 1]]
        return is_paragraph.count(is_paragraph[place])

    def with_step(self, step: WrittenStep, was: WrittenStep | None = None) -> WrittenLesson:
        """With `step` in place of the one with its key, or else last. That one must still be as it `was`."""
        now = self.step(step.key)
        if now is None:
            return replace(self, steps=(*self.steps, step))
        if was and now not in (was, step):
            raise StepConflict(_("This step has been changed in another tab. Save again to replace it."))
        return replace(self, steps=tuple(step if each is now else each for each in self.steps))

    def without(self, key: str) -> WrittenLesson:
        return replace(self, steps=tuple(step for step in self.steps if step.key != key))

    def moved(self, key: str, by: int) -> WrittenLesson:
        """With that step `by` places later, or earlier if it is negative."""
        steps = list(self.steps)
        if step := self.step(key):
            place = steps.index(step)
            steps.insert(max(place + by, 0), steps.pop(place))
        return replace(self, steps=tuple(steps))


class StepConflict(LessonError):
    """A step was saved from elsewhere while it was being edited."""
