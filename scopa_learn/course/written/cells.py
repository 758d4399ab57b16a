"""A checked lesson as cells, which the app can play with no code run and no Markdown read."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from textwrap import shorten

from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.notebook import Cell
from scopa_learn.course.lessons.own import LONGEST_SUMMARY, USUAL_COVER
from scopa_learn.course.steps.quiz import Show
from scopa_learn.course.written.calls import Call, call_of, names_in, notation
from scopa_learn.course.written.model import (
    ChoiceStep,
    ExerciseStep,
    MoveStep,
    Paragraph,
    PickStep,
    PuzzleStep,
    WrittenLesson,
)
from scopa_learn.course.written.plain_text import as_html, as_markdown, paragraphs
from scopa_learn.game import Cards, Rules
from scopa_learn.pages.board_link import write_dealt

NO_FILE = Path("/no notebook/lesson.ipynb")  # so it has no translation either
COVER_SIZE = 3


def playable(lesson: WrittenLesson, lesson_id: str) -> Lesson:
    """The lesson as the app plays it. Its steps have the same ids and versions as in its notebook."""
    texts = (text for step in lesson.steps if isinstance(step, Paragraph) for text in paragraphs(step.text))
    summary = shorten(next(texts, ""), LONGEST_SUMMARY, placeholder="…")
    return Lesson(lesson_id, lesson.title, summary, 0, cover_of(lesson), NO_FILE, cells_of(lesson))


def cells_of(lesson: WrittenLesson) -> tuple[Cell, ...]:
    return tuple(replace(cell, number=number) for number, cell in enumerate(_cells(lesson), 1))


def step_id(step: ExerciseStep) -> str:
    """What progress is kept by: the step's key, and a checksum of its cards and answers but not its words.

    Stored results depend on this staying as it is.
    """
    if isinstance(step, PuzzleStep):
        facts: list[object] = [step.puzzle]
    elif isinstance(step, MoveStep):
        turns = [[sorted(map(str, turn.right)), notation(turn.reply)] for turn in step.turns]
        facts = [write_dealt(step.setup), str(step.setup.stock), step.show_hands, turns]
    else:
        facts = [step.setup and write_dealt(step.setup), str(Cards.of(step.cards)), _answers(step)]
    return f"{step.key}-{zlib.crc32(json.dumps(facts).encode()):08x}"


def cover_of(lesson: WrittenLesson) -> Cards:
    """The first cards that the lesson shows, for its tile on the map."""
    for step in lesson.steps:
        if isinstance(step, ChoiceStep | PickStep) and step.cards:
            return Cards(step.cards[:COVER_SIZE])
        if isinstance(step, ChoiceStep | PickStep | MoveStep) and step.setup:
            return Cards(step.setup.hand[:COVER_SIZE])
    return Cards.in_order(USUAL_COVER)


def _answers(step: ChoiceStep | PickStep) -> list[str]:
    """A wrong choice is recorded by its place, so their order counts. Capitals do not."""
    if isinstance(step, PickStep):
        return [str(step.answer)]
    return [choice.casefold() for choice in (step.answer, *dict(step.wrong))]


def _cells(lesson: WrittenLesson) -> Iterator[Cell]:
    calls = {step.key: call_of(step) for step in lesson.steps if not isinstance(step, Paragraph)}
    only_reading = Call.of(Show)  # a lesson needs one step, or it could not be finished
    yield _prose("title", "", lesson.title, level=1)
    yield Cell(NO_FILE, "imports", _imports(list(calls.values()) or [only_reading]), is_code=True)
    for step in lesson.steps:
        if isinstance(step, Paragraph):
            yield _prose(f"{step.key}-text", step.text, step.heading, level=2)
        else:
            yield _code(step_id(step), calls[step.key])
    if not calls:
        yield _code("read", only_reading)


def _prose(cell_id: str, text: str, heading: str, level: int) -> Cell:
    return Cell(NO_FILE, cell_id, as_markdown(text, heading, level), html=as_html(text, heading, level))


def _code(cell_id: str, call: Call) -> Cell:
    return Cell(NO_FILE, cell_id, call.source(), is_code=True, make=call.make)


def _imports(calls: list[Call]) -> str:
    names = set(names_in(calls))
    rules = "from scopa_learn import Rules\n" if Rules.__name__ in names else ""
    return f"{rules}from scopa_learn.course import {', '.join(sorted(names - {Rules.__name__}))}"
