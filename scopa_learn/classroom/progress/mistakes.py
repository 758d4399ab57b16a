"""A pupil's wrong answer, put into words and made again."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from scopa_learn.classroom.tasks.task import TaskError
from scopa_learn.course.drills.watch import Watch
from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.quiz import Number, Pick, Question
from scopa_learn.course.steps.score_pile import ScorePile
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.exercises.board import Board
from scopa_learn.game import Card, Cards, Move, ScopaError
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.homework.items import TaskItems
from scopa_learn.i18n import _, decimal, language
from scopa_learn.tries import CARD, CHOICE, MOVES, NUMBER, Answer
from scopa_learn.widgets.table import Table


class Description(NamedTuple):
    """A wrong answer in words, with the question that it answered and any cards that it played."""

    words: str
    question: str = ""
    card: Card | None = None
    taken: Cards = NO_CARDS


class ReplayedMistake(NamedTuple):
    """A step or a puzzle that stands just before the mistake."""

    make: Callable[[], None]
    table: Table | None = None  # if the mistake is a move


class MistakeDescriber:
    """Puts a task's wrong answers into words. It remembers them, since that means building each step."""

    def __init__(self, items: TaskItems) -> None:
        self.items = items
        self._descriptions: dict[tuple[str, str, str], Description] = {}

    def describe(self, item: str, stored: str) -> Description:
        key = item, stored, language()
        if key not in self._descriptions:
            answer, asked = Answer.read(stored), None
            if not self.items.has_puzzles:
                with suppress(ScopaError, LessonError):  # its author has changed the lesson since
                    asked = asked_in(self.items.step(item), answer)
            self._descriptions[key] = _describe(answer, asked)
        return self._descriptions[key]


def set_out(scene: Step | Board, answer: Answer) -> ReplayedMistake:
    """Bring a step or a puzzle to just before a wrong answer. Raises `ScopaError` if it no longer fits."""
    asked = scene.board if isinstance(scene, BoardStep) else scene
    if isinstance(asked, Step):
        asked = asked_in(asked, answer)
    if isinstance(asked, Board) and answer.kind == MOVES:
        *earlier, wrong = answer.moves
        asked.skip(earlier)
        view = asked.table.view
        if wrong.card in view.hand and not wrong.taken.without(view.table):
            return ReplayedMistake(partial(_tap_out, asked.table, wrong), asked.table)
    elif isinstance(asked, Pick) and answer.kind == CARD:
        return ReplayedMistake(partial(asked.pick, Card.of(answer.value)))
    elif isinstance(asked, Number) and answer.kind == NUMBER:
        return ReplayedMistake(partial(asked.check, {"number": answer.value}))
    elif isinstance(asked, Question) and (choice := _choice(asked, answer)):
        return ReplayedMistake(partial(asked.choose, asked.choices.index(choice)))
    raise TaskError(_("The lesson has changed since this mistake was made."))


def asked_in(step: Step, answer: Answer) -> Step:
    """Bring a step of several parts to the one that was answered, and give that."""
    if isinstance(step, ScorePile):
        step.place = min(answer.part, len(step.entries) - 1)
        return step.entry
    if isinstance(step, Watch):
        step.is_asking = True
        return step.question
    return step


def _choice(question: Question, answer: Answer) -> str | None:
    return dict(enumerate(question.wrong)).get(int(answer.value)) if answer.kind == CHOICE else None


def _describe(answer: Answer, asked: Step | None) -> Description:
    if answer.kind == MOVES:
        *earlier, move = answer.moves
        text = _("Played the {card} to take the {taken}") if move.taken else _("Laid down the {card}")
        words = text.format(card=move.card.name, taken=move.taken.names)
        if earlier:
            words = _("Move {number}: {what}").format(number=len(earlier) + 1, what=words)
        return Description(words, asked.ask if asked else "", move.card, move.taken)
    question = asked.task if asked else ""
    if answer.kind == CARD:
        card = Card.of(answer.value)
        return Description(_("Chose the {card}").format(card=card.name), question, card)
    if answer.kind == NUMBER:
        return Description(
            _("Answered {number}").format(number=decimal(float(answer.value), ".12g")), question
        )
    choice = _choice(asked, answer) if isinstance(asked, Question) else None
    return Description(
        _("Chose “{answer}”").format(answer=choice) if choice else _("A wrong answer"), question
    )


def _tap_out(table: Table, move: Move) -> None:
    """By the pupil's last tap, so that a move against the rules is explained as it was to them."""
    table.choose(Move(move.card, move.taken.without(move.taken[-1:])))
    if move.taken:
        table.tap_table(move.taken[-1])
    else:
        table.tap_hand(move.card)
