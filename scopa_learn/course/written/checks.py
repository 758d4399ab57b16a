"""Whether a lesson as data can be played, and its limits. Every fault is a `LessonError` for its author."""

import re
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from scopa_learn.course.lessons.notebook import MOST_CHARACTERS
from scopa_learn.course.lessons.own import LONGEST_TITLE
from scopa_learn.course.steps.goals import Listed
from scopa_learn.course.steps.line import Line
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.calls import call_of
from scopa_learn.course.written.cells import cells_of
from scopa_learn.course.written.model import (
    ChoiceStep,
    MoveStep,
    Paragraph,
    PickStep,
    PuzzleStep,
    WrittenLesson,
    WrittenStep,
    WrittenTurn,
)
from scopa_learn.game import Cards, ScopaError
from scopa_learn.game.setup import Setup, rotated
from scopa_learn.i18n import _, joined
from scopa_learn.puzzles.packs.fields import read_text

MOST_STEPS, MOST_TURNS, MOST_CHOICES, MOST_EXPLAINED = 40, 6, 6, 40
LONGEST_CHOICE, LONGEST_REMARK, LONGEST_PARAGRAPH = 120, 500, 2000
_KEY = re.compile(r"[0-9a-f]{6}")
S = TypeVar("S", bound=WrittenStep)


def checked(lesson: WrittenLesson) -> WrittenLesson:
    """The lesson with its texts tidied, once every step is known to play as it is written."""
    require_at_most(lesson.steps, MOST_STEPS, _("A lesson can have up to {most} steps."))
    with blaming(_("Title")):
        title = _line(lesson.title, LONGEST_TITLE)
    if not title:
        raise LessonError(_("Give the lesson a title."))
    steps: dict[str, WrittenStep] = {}
    for place, step in enumerate(lesson.steps):
        label = _("Paragraph {number}") if isinstance(step, Paragraph) else _("Step {number}")
        with blaming(label.format(number=lesson.number_at(place))):
            if step.key in steps:
                raise LessonError(_("This step is in the lesson twice."))
            steps[step.key] = checked_step(step)
    lesson = WrittenLesson(title, tuple(steps.values()))
    if sum(len(cell.source) for cell in cells_of(lesson)) > MOST_CHARACTERS:
        text = _("As a notebook, the lesson would have over {most} characters. Split it in two.")
        raise LessonError(text.format(most=MOST_CHARACTERS))
    return lesson


def checked_step(step: S) -> S:
    """The step with its texts tidied and nothing of its position left to assume."""
    if not _KEY.fullmatch(step.key):
        raise LessonError(_("This step is damaged."))
    with blaming():
        tidy = _tidied(step)
        if not isinstance(tidy, Paragraph):
            made = call_of(tidy).make()
            if isinstance(tidy, MoveStep):
                _play_through(made)
    assert isinstance(tidy, type(step))
    return tidy


@contextmanager
def blaming(*place: str) -> Iterator[None]:
    """Make any fault a `LessonError`, with its `place` in front."""
    try:
        yield
    except (LessonError, ScopaError) as error:
        raise LessonError(joined(": ", [*place, str(error)])) from error


def require_at_most(things: Sized, most: int, text: str) -> None:
    if len(things) > most:
        raise LessonError(text.format(most=most))


def _tidied(step: WrittenStep) -> WrittenStep:
    if isinstance(step, PuzzleStep):
        return step
    if isinstance(step, Paragraph):
        text, heading = _text(step.text, LONGEST_PARAGRAPH), _line(step.heading, LONGEST_TITLE)
        if not text and not heading:
            raise LessonError(_("The paragraph is empty."))
        return replace(step, text=text, heading=heading)
    step = replace(step, ask=_text(step.ask), hint=_text(step.hint), praise=_text(step.praise))
    if not step.ask:
        raise LessonError(_("Type the question."))
    if isinstance(step, MoveStep):
        return _move_step(step)
    setup = step.setup and Setup.of(replace(step.setup, is_sketch=False).view())
    step = replace(step, setup=setup, cards=Cards.in_order(step.cards))
    if isinstance(step, PickStep):
        return replace(step, answer=Cards.of(step.answer), otherwise=_text(step.otherwise))
    return _choice_step(step)


def _choice_step(step: ChoiceStep) -> ChoiceStep:
    require_at_most([step.answer, *step.wrong], MOST_CHOICES, _("A question can have up to {most} choices."))
    answer = _line(step.answer, LONGEST_CHOICE)
    wrong = tuple((_line(choice, LONGEST_CHOICE), _text(why)) for choice, why in step.wrong)
    choices = [answer, *(choice for choice, _why in wrong)]
    if not all(choices):
        raise LessonError(_("One of the choices is empty."))
    if len({choice.casefold() for choice in choices}) < len(choices):
        raise LessonError(_("Two of the choices are the same."))
    return replace(step, answer=answer, wrong=wrong)


def _move_step(step: MoveStep) -> MoveStep:
    require_at_most(step.turns, MOST_TURNS, _("A line can have up to {most} moves by the learner."))
    if not step.turns or not all(turn.right for turn in step.turns):
        raise LessonError(_("Play the right move."))
    if any(len(turn.right) > 1 for turn in step.turns[:-1]):
        raise LessonError(_("Only the last move of a line can have several right answers."))
    setup, turns = _settled(step.setup), tuple(map(_turn, step.turns))
    has_hidden_hands = setup.others != Setup.of(setup.view()).others
    return replace(step, setup=setup, turns=turns, show_hands=step.show_hands and has_hidden_hands)


def _turn(turn: WrittenTurn) -> WrittenTurn:
    require_at_most(turn.wrong, MOST_EXPLAINED, _("Up to {most} wrong moves can be explained at each turn."))
    wrong = {each.move: replace(each, text=_text(each.text)) for each in turn.wrong}
    said = tuple(each for each in wrong.values() if each.text or each.reply)
    return replace(turn, right=tuple(dict.fromkeys(turn.right)), wrong=said)


def _settled(setup: Setup) -> Setup:
    """The position with its seat and stock as the analysis board takes them, and each card gone in a pile."""
    start = (setup := replace(setup, is_sketch=False)).round()
    seen, sizes = Setup.of(setup.view()), list(map(len, rotated(start.hands, start.turn)[1:]))
    others = tuple(map(Cards.of, setup.others)) if any(setup.others) else ()
    if others != seen.others and list(map(len, others)) != sizes:
        raise LessonError(_("Name every card of the other hands, or none."))
    if setup.stock and len(setup.stock) != setup.view().stock_size:
        raise LessonError(_("Name every card of the stock, or none."))
    return replace(seen, others=others, stock=setup.stock)


def _play_through(line: Line) -> None:
    """Refuse a move that is not legal at its turn. A lesson's own checks cover only the first."""
    judge, now = line.judge, line.judge.start
    for turn in judge.turns:
        assert isinstance(turn.goal, Listed)
        for move, why in turn.wrong.items():
            if move in turn.goal.moves:
                text = _("{move} is listed as wrong, but it is right or not legal.")
                raise LessonError(text.format(move=move))
            line.position.follow(now, [move, *why.reply])
        for move in turn.goal.moves:
            now.play(move)
        others = line.rules.players - 1
        if len(turn.reply) > others or (len(turn.reply) < others and turn is not judge.turns[-1]):
            raise LessonError(_("Between the learner's moves, each other player must make one reply."))
        line.position.follow(now, [turn.goal.moves[0], *turn.reply])
        now = judge.after(now, turn.goal.moves[0])[-1]


def _text(typed: str, longest: int = LONGEST_REMARK) -> str:
    # Twice, as taking a control character out can bring two spaces, or a letter and an accent, together.
    return read_text(read_text(typed, longest), longest)


def _line(typed: str, longest: int) -> str:
    return _text(" ".join(typed.split()), longest)
