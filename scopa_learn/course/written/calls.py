"""Each exercise as the call that makes it. A call is carried out directly, or written as a notebook's cell.

Only names from this module reach the code. All that a teacher typed is a string literal.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from scopa_learn.course.steps.goals import plays
from scopa_learn.course.steps.line import Line
from scopa_learn.course.steps.position import Position, layout_of
from scopa_learn.course.steps.quiz import Pick, Question
from scopa_learn.course.steps.scenario import Scenario
from scopa_learn.course.steps.solve import Solve
from scopa_learn.course.steps.step import Why
from scopa_learn.course.steps.turn import Turn
from scopa_learn.course.written.model import ChoiceStep, ExerciseStep, MoveStep, PuzzleStep, WrittenTurn
from scopa_learn.game import Move, Rules
from scopa_learn.game.setup import Setup

WIDTH = 100
_INDENT = "    "
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


@dataclass(frozen=True)
class Call:
    """A function of `scopa_learn.course` with its arguments, which may hold more calls."""

    function: Callable[..., Any]
    arguments: tuple[object, ...]
    keywords: dict[str, object]

    @staticmethod
    def of(function: Callable[..., Any], *arguments: object, **keywords: object) -> Call:
        """The call, less the keywords that are None."""
        return Call(function, arguments, {name: each for name, each in keywords.items() if each is not None})

    def make(self) -> Any:
        return self.function(*map(_made, self.arguments), **_made(self.keywords))

    def source(self) -> str:
        return _source(self, "", WIDTH if len(self.keywords) < 2 else 0)


def call_of(step: ExerciseStep) -> Call:
    """The call that makes a checked step."""
    if isinstance(step, PuzzleStep):
        return Call.of(Solve, library=step.puzzle)
    words = {"ask": step.ask, "hints": step.hint or None, "praise": step.praise or None}
    if isinstance(step, MoveStep):
        layout = _layout(step.setup) | {"show_hands": step.show_hands or None}
        turns = [_turn(turn) for turn in step.turns]
        if len(turns) == 1:
            return Call.of(Scenario, **layout, **turns[0], **words)
        return Call.of(Line, **layout, **words, turns=[Call.of(Turn, **turn) for turn in turns])
    position = step.setup and Call.of(Position, **_layout(step.setup))
    shown = {"cards": str(step.cards) or None, "position": position}
    if isinstance(step, ChoiceStep):
        return Call.of(Question, **shown, **words, answer=step.answer, wrong=dict(step.wrong))
    return Call.of(Pick, **shown, **words, answer=str(step.answer), otherwise=step.otherwise or None)


def names_in(value: object) -> Iterator[str]:
    """The names that the source of a call uses."""
    if isinstance(value, Call):
        yield value.function.__name__
        yield from names_in([*value.arguments, value.keywords])
    elif isinstance(value, Rules):
        yield Rules.__name__
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from names_in(each)


def notation(moves: tuple[Move, ...]) -> str:
    return " ".join(map(str, moves))


def _layout(setup: Setup) -> dict[str, object]:
    """The arguments of a `Position`: what the learner sees, and any hidden cards that were dealt."""
    view = setup.view()
    others = list(map(str, setup.others)) if setup.others != Setup.of(view).others else None
    return {**layout_of(view), "others": others, "stock": str(setup.stock) or view.stock_size}


def _turn(turn: WrittenTurn) -> dict[str, object]:
    wrong = {
        str(each.move): Call.of(Why, each.text, reply=notation(each.reply)) if each.reply else each.text
        for each in turn.wrong
    }
    goal = Call.of(plays, notation(turn.right))
    return {"goal": goal, "reply": notation(turn.reply) or None, "wrong": wrong or None}


def _made(value: object) -> Any:
    if isinstance(value, dict):
        return {key: _made(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_made, value))
    return value.make() if isinstance(value, Call) else value


def _source(value: object, indent: str, room: float) -> str:
    """`value` as Python: on one line if there is `room`, or else with a line for each of its parts."""
    parts: list[tuple[str, object]]
    if isinstance(value, str):
        return _wrapped(value, indent, room)
    if isinstance(value, Call):
        opening, closing = f"{value.function.__name__}(", ")"
        parts = [("", each) for each in value.arguments]
        parts += [(f"{name}=", each) for name, each in value.keywords.items()]
    elif isinstance(value, dict):
        opening, closing, parts = "{", "}", [(f"{_literal(key)}: ", each) for key, each in value.items()]
    elif isinstance(value, list):
        opening, closing, parts = "[", "]", [("", each) for each in value]
    elif isinstance(value, int | Rules):
        return repr(value)
    else:
        raise TypeError(f"{type(value).__name__} has no literal")
    line = opening + ", ".join(label + _source(each, "", float("inf")) for label, each in parts) + closing
    if len(line) <= room or not parts:
        return line
    inner = indent + _INDENT
    lines = (
        f"{inner}{label}{_source(each, inner, WIDTH - len(inner + label) - 1)},\n" for label, each in parts
    )
    return f"{opening}\n{''.join(lines)}{indent}{closing}"


def _wrapped(text: str, indent: str, room: float) -> str:
    """A literal, or a long text as several that Python joins."""
    lines = [""]
    for word in re.findall(r"[^ ]+ *| +", text):
        if lines[-1] and len(lines[-1] + word) + len('""') > room:
            lines.append("")
            room = WIDTH - len(indent) - 1
        lines[-1] += word
    return f"\n{indent}".join(map(_literal, lines))


def _literal(text: str) -> str:
    """In double quotes. What cannot be seen is spelt out, so that the code reads as it runs."""
    letters = (_ESCAPES.get(each) or (each if each.isprintable() else ascii(each)[1:-1]) for each in text)
    return f'"{"".join(letters)}"'
